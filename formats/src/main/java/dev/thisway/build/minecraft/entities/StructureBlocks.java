package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.List;

/** A structure block marks a box to save, or says where and how to place a structure that is stored elsewhere. */
final class StructureBlocks {
    private static final Coordinates.Keys OFFSET = Coordinates.Keys.of("pos");
    private static final Coordinates.Keys SIZE = Coordinates.Keys.of("size");

    /** The game clamps each coordinate of the offset to this. */
    private static final int REACH = 48;

    private static final Box IN_REACH = Box.spanning(new Cell(-REACH, -REACH, -REACH), new Cell(REACH, REACH, REACH));
    private static final List<String> ROTATIONS =
            List.of("NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90");

    private StructureBlocks() {}

    static Compound turn(Compound data, WorldTurn turn, DataTurn review) {
        Cell offset = OFFSET.read(data);
        Cell extent = SIZE.read(data);
        Compound turned = data;
        if (offset != null && data.text("mode").equals("LOAD")) {
            turned = OFFSET.write(data, turn.orientation().apply(offset));
            turned = turn.isUpright() ? turnLoading(turned, turn.orientation()) : turned;
            review.report(turn.isUpright() ? null : Causes.STRUCTURES);
        } else if (offset != null && extent != null && data.text("mode").equals("SAVE")) {
            Size size = new Size(Math.max(extent.x(), 0), Math.max(extent.y(), 0), Math.max(extent.z(), 0));
            Box box = turn.orientation().apply(new Box(offset, size));
            turned = SIZE.write(
                    OFFSET.write(data, box.min()),
                    new Cell(box.size().x(), box.size().y(), box.size().z()));
            review.report(IN_REACH.contains(box.min()) ? null : Causes.STRUCTURES);
        }
        return turned;
    }

    /** The game mirrors the structure first, and then turns it. */
    private static Compound turnLoading(Compound data, Orientation turn) {
        String mirror = data.text("mirror");
        Orientation whole = mirrorOf(mirror)
                .then(clockwise(Math.max(ROTATIONS.indexOf(data.text("rotation")), 0)))
                .then(turn);
        String newMirror = !whole.isMirror() ? "NONE" : mirror.equals("LEFT_RIGHT") ? mirror : "FRONT_BACK";
        int quarters = 0;
        while (!mirrorOf(newMirror).then(clockwise(quarters)).equals(whole)) {
            quarters++;
        }
        return data.with("mirror", newMirror).with("rotation", ROTATIONS.get(quarters));
    }

    private static Orientation mirrorOf(String word) {
        return switch (word) {
            case "LEFT_RIGHT" -> Orientation.mirror(Axis.Z);
            case "FRONT_BACK" -> Orientation.mirror(Axis.X);
            default -> Orientation.IDENTITY;
        };
    }

    private static Orientation clockwise(int quarters) {
        return Orientation.quarterTurns(Axis.Y, Sides.COMPASS.clockwiseSign() * quarters);
    }
}
