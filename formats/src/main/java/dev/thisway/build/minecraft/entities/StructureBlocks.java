package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.TemplateTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.stream.Stream;

/**
 * A structure block marks a box to save, says where and how to place a structure that is stored elsewhere, or is a data
 * marker: a text that the program which generates a structure replaces with something.
 */
final class StructureBlocks {
    private static final Coordinates.Keys OFFSET = Coordinates.Keys.of("pos");
    private static final Coordinates.Keys SIZE = Coordinates.Keys.of("size");

    /** The game clamps each coordinate of the offset to this. */
    private static final int REACH = 48;

    private static final Box IN_REACH = Box.spanning(new Cell(-REACH, -REACH, -REACH), new Cell(REACH, REACH, REACH));

    private StructureBlocks() {}

    static Compound turn(BlockState block, Compound data, DataTurn dataTurn) {
        dataTurn.states().resaved().addStructureBlock(data);
        return switch (data.text("mode")) {
            case "LOAD" -> turnLoading(data, dataTurn);
            case "SAVE" -> turnSaving(data, dataTurn);
            case "CORNER" -> data;
            default -> data.update("metadata", String.class, text -> DataMarkers.turn(block, text, dataTurn));
        };
    }

    private static Compound turnLoading(Compound data, DataTurn dataTurn) {
        dataTurn.states().idlePoints().noteAnyPlaced();
        Orientation turn = dataTurn.turn().orientation();
        Compound turned = write(OFFSET, data, turn.apply(read(OFFSET, data)));
        if (!dataTurn.turn().isUpright()) {
            dataTurn.report(Causes.STRUCTURES);
            return turned;
        }
        TemplateTurn laid =
                TemplateTurn.of(data.text("rotation"), data.text("mirror")).then(turn);
        return turned.with("mirror", laid.mirror()).with("rotation", laid.rotationInBlock());
    }

    private static Compound turnSaving(Compound data, DataTurn dataTurn) {
        if (Stream.of(OFFSET, SIZE)
                .flatMap(keys -> Stream.of(keys.x(), keys.y(), keys.z()))
                .noneMatch(data::has)) {
            return data;
        }
        Cell offset = read(OFFSET, data);
        Cell extent = read(SIZE, data);
        // The height that is left out is 0 or 1, by the game's version.
        dataTurn.report(dataTurn.turn().isUpright() || data.has(OFFSET.y()) ? null : Causes.STRUCTURES);
        Size size = new Size(Math.max(extent.x(), 0), Math.max(extent.y(), 0), Math.max(extent.z(), 0));
        Box box = dataTurn.turn().orientation().apply(new Box(offset, size));
        dataTurn.report(IN_REACH.contains(box.min()) ? null : Causes.STRUCTURES);
        return write(
                SIZE,
                write(OFFSET, data, box.min()),
                new Cell(box.size().x(), box.size().y(), box.size().z()));
    }

    /** A command that sets the block often leaves out the coordinates that are zero. */
    private static Cell read(Coordinates.Keys keys, Compound data) {
        return new Cell(
                data.number(keys.x()).intValue(),
                data.number(keys.y()).intValue(),
                data.number(keys.z()).intValue());
    }

    private static Compound write(Coordinates.Keys keys, Compound data, Cell cell) {
        return withChanged(withChanged(withChanged(data, keys.x(), cell.x()), keys.y(), cell.y()), keys.z(), cell.z());
    }

    private static Compound withChanged(Compound data, String key, int value) {
        return data.number(key).intValue() == value ? data : data.withNumber(key, value);
    }
}
