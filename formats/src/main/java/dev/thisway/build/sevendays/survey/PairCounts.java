package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.cube.Orientation;
import java.util.BitSet;

/** How often builders mirrored one model by each reflection. A model may have several that are all right. */
final class PairCounts {
    /** More than this would change no decision. */
    private static final int ENOUGH = 1000;

    private final int[] counts = new int[Orientation.all().size()];
    private final int[] turned = new int[counts.length];
    private final int[] prefabs = new int[counts.length];
    private final BitSet inThisPrefab = new BitSet();
    private int total;
    private boolean isSettled;

    void startPrefab() {
        inThisPrefab.clear();
    }

    void add(Orientation reflection, boolean isTurned) {
        if (!inThisPrefab.get(reflection.index())) {
            inThisPrefab.set(reflection.index());
            prefabs[reflection.index()]++;
        }
        counts[reflection.index()]++;
        turned[reflection.index()] += isTurned ? 1 : 0;
        total++;
    }

    int of(MirrorPlane plane) {
        return counts[plane.mirror().index()];
    }

    /** Returns how many of a plane's pairs have two rotations, which a repeated block does not explain. */
    int turned(MirrorPlane plane) {
        return turned[plane.mirror().index()];
    }

    /** Returns how many prefabs gave a pair in a plane that was not a repeat. */
    int prefabsWith(MirrorPlane plane) {
        return prefabs[plane.mirror().index()];
    }

    int total() {
        return total;
    }

    /** Stops the counting, for a model whose plane is known already. */
    void settle() {
        isSettled = true;
    }

    boolean isEnough() {
        return isSettled || total >= ENOUGH;
    }
}
