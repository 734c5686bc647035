package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Box;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import java.util.ArrayList;
import java.util.List;

/** The blocks that share one 3D model, and so one plane. What is seen of any of them counts for all. */
final class SharedModel {
    /** One model stands for all terrain. */
    static final SharedModel TERRAIN = new SharedModel(1, BlockType.of(BlockKind.TERRAIN));

    /** Above 0, which stands for air. */
    final int number;

    final BlockType type;
    final Box footprint;
    final List<String> keys = new ArrayList<>();
    final PairCounts pairs = new PairCounts();
    final Neighbours neighbours = new Neighbours();

    /** Its mirror image, which may be itself. */
    SharedModel twin = this;

    /** The best that is known so far. */
    Mirroring mirroring;

    /** Whether an earlier survey, which saw other prefabs, has weighed the game's data for it already. */
    boolean wasSurveyed;

    /** Whether it fills its cell. */
    boolean isSolid;

    SharedModel(int number, BlockType type) {
        this.number = number;
        this.type = type;
        this.footprint = type.extent().footprint(Orientation.IDENTITY);
        this.mirroring = type.mirroring();
        this.isSolid = type.kind() == BlockKind.TERRAIN;
    }

    boolean isProp() {
        return type.kind() == BlockKind.PROP;
    }

    /** Returns a number that it shares only with its twin, so that a mirror leaves it as it is. */
    int label() {
        return Math.min(number, twin.number);
    }

    /** Returns the planes that keep its extent, and leave it upright if the game demands that. */
    List<MirrorPlane> possiblePlanes() {
        Size size = footprint.size();
        boolean mayTip = type.allowed().or(AllowedRotations.NO_45).equals(type.allowed());
        List<MirrorPlane> planes = new ArrayList<>();
        for (MirrorPlane plane : MirrorPlane.values()) {
            boolean staysUpright = plane.mirror().keeps(Direction.POS_Y);
            boolean isUsedTipped = !isProp() || neighbours.isOftenTipped();
            if (plane.mirror().apply(size).equals(size) && (staysUpright || (mayTip && isUsedTipped))) {
                planes.add(plane);
            }
        }
        return planes;
    }

    void addPair(Orientation reflection, boolean isTurned) {
        // To choose a twin is no repeat either.
        pairs.add(reflection, isTurned || twin != this);
        if (twin != this) {
            twin.pairs.add(reflection.inverse(), true);
        }
    }

    boolean isStated() {
        return mirroring.evidence().source() == Source.STATED;
    }

    /** Takes a plane, unless it has better evidence. */
    void offer(Mirroring offered) {
        if (offered.evidence().isStrongerThan(mirroring.evidence())) {
            take(offered);
        }
    }

    void take(Mirroring taken) {
        mirroring = taken;
        twin.mirroring = taken;
    }
}
