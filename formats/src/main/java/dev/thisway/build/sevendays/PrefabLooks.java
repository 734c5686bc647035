package dev.thisway.build.sevendays;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.NameRules;
import dev.thisway.build.look.Shape;
import dev.thisway.build.look.Shapes;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.sevendays.BlockWord;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.Optional;

/** What a prefab's blocks look like: the shape is told from the name, and the size from the game's table. */
final class PrefabLooks {
    private static final NameRules<Shape> SHAPES = NameRules.ofShapes(PrefabLooks.class);
    private static final Orientation HALF_TURN = Orientation.quarterTurns(Axis.Y, 2);
    private static final double DIAGONAL_DEGREES = 45;

    /** Before Alpha 17, the bits of a block word that hold its id. */
    private static final int OLD_ID = 0x7FF;

    private PrefabLooks() {}

    static Appearance of(Tts tts, NameTable names, PrefabBlockTypes types, Orientation turn) {
        BlockTurner turner = new BlockTurner(turn, tts.word(), types, names);
        return Appearance.of(
                Prefab.COMPASS,
                tts.blocks(),
                word -> lookOf(word, tts.word(), turner)
                        .withCause(turner.outcomeOf(word).cause()));
    }

    /** Without a name table, every block is a cube with a number. */
    static Appearance ofNumbers(Grid grid, IntBuffer words) {
        Blocks<Integer> ids = Blocks.of(new Layout.Dense(grid), cell -> words.get(grid.indexOf(cell)) & OLD_ID);
        return Appearance.of(Prefab.COMPASS, ids, id -> Look.of("id " + id, "", id == 0 ? Shape.NONE : Shape.CUBE));
    }

    private static Look lookOf(int word, BlockWord form, BlockTurner turner) {
        String name = turner.nameOf(word);
        BlockType type = turner.typeOf(word);
        if (type.kind() == BlockKind.INVISIBLE || form.isChild(word)) {
            return Look.of(name, "", Shape.NONE);
        } else if (!type.kind().isOriented()) {
            return Look.of(name, "", type.kind() == BlockKind.PLANT ? Shapes.named("plant") : Shape.CUBE);
        }
        BlockRotation rotation = form.rotation(word);
        return unturned(name, "rotation " + rotation.index(), type)
                .posed(onto(type.extent().footprint(Orientation.IDENTITY)))
                .turned(rotation.squarePart())
                .spun(rotation.isDiagonal() ? Prefab.COMPASS.clockwiseSign() * DIAGONAL_DEGREES : 0);
    }

    /**
     * A sketch is told from a name, and the plane from real prefabs. Where they differ the plane is right, so a shape is
     * drawn together with its reflection, and of two twins the second as the reflection of the first.
     */
    private static Look unturned(String name, String state, BlockType type) {
        boolean isShape =
                type.kind() != BlockKind.PROP && type.mirroring().evidence().isKnown();
        boolean isSecondTwin = isShape && !type.twin().isEmpty() && type.twin().compareTo(name) < 0;
        Optional<Shape> known = SHAPES.find(isSecondTwin ? type.twin() : name);
        Shape sketch = known.orElse(type.kind() == BlockKind.PROP ? Shapes.named("prop") : Shape.CUBE);
        Shape body = sketch.turned(HALF_TURN);
        Shape marking = known.isEmpty() ? Shapes.pointer(sketch).turned(HALF_TURN) : Shape.NONE;
        if (isShape && type.twin().isEmpty()) {
            return Look.of(name, state, symmetric(body, type.mirror())).withMarking(symmetric(marking, type.mirror()));
        }
        return Look.of(name, state, body)
                .withMarking(marking)
                .turned(isSecondTwin ? type.mirror() : Orientation.IDENTITY);
    }

    private static Shape symmetric(Shape shape, Orientation mirror) {
        Shape image = shape.turned(mirror);
        return new HashSet<>(shape.corners()).containsAll(image.corners()) ? shape : shape.plus(image);
    }

    /** Stretches one cell over a multi-block's cells. */
    private static Affine onto(Box cells) {
        Vec3 size = new Vec3(cells.size().x(), cells.size().y(), cells.size().z());
        Vec3 lowest = Vec3.from(cells.min());
        return new Affine(lowest.plus(size.minus(Vec3.ONE).times(0.5)), Matrix3.ofDiagonal(size));
    }
}
