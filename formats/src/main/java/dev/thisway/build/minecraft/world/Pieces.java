package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Turns the pieces of a generated structure. The game works out the box of a piece that has a template anew, from its
 * position and rotation. Most have no mirror, so a mirrored one gets the rotation and position that give its box.
 */
final class Pieces {
    static final String BOX = "BB";

    private static final List<String> ROTATIONS =
            List.of("NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90");

    /** What templates rotate about, where that is not their first cell. */
    private static final Map<String, Cell> PIVOTS = Map.of(
            "igloo/top", new Cell(3, 0, 5),
            "igloo/middle", new Cell(1, 0, 1),
            "igloo/bottom", new Cell(3, 0, 7),
            "shipwreck/", new Cell(4, 0, 15));

    private static final String PIVOTS_ABOUT_MIDDLE = "ruined_portal/";

    private Pieces() {}

    static Compound turn(Compound piece, LandTurn turn) {
        Compound turned = piece.update(BOX, int[].class, box -> turnBox(box, turn))
                .update(
                        "Entrances",
                        TagList.class,
                        boxes -> boxes.withItems(boxes.as(int[].class, "Entrances").stream()
                                .map(box -> turnBox(box, turn))
                                .toList()));
        turned = Children.update(turned, "junctions", junction -> turn.turnBlock(junction, "source_x", "source_z"));
        if (piece.has("TPX") || piece.has("PosX")) {
            return turnTemplate(turned, boxOf(piece), turn);
        }
        return turnSide(turnSide(turned, "O", turn), "D", turn);
    }

    static Box boxOf(Compound piece) {
        return boxOf(piece.require(BOX, int[].class));
    }

    private static Box boxOf(int[] corners) {
        if (corners.length != 6 || Arrays.stream(corners).anyMatch(at -> Math.abs((long) at) > 2L * LandTurn.EDGE)) {
            throw new MalformedException("expected two corners in a structure's " + BOX);
        }
        return Box.spanning(new Cell(corners[0], corners[1], corners[2]), new Cell(corners[3], corners[4], corners[5]));
    }

    static int[] turnBox(int[] corners, LandTurn turn) {
        Box box = boxOf(corners);
        Box image = Box.spanning(turn.apply(box.min()), turn.apply(box.max()));
        return new int[] {
            image.min().x(),
            corners[1],
            image.min().z(),
            image.max().x(),
            corners[4],
            image.max().z()
        };
    }

    private static Compound turnSide(Compound piece, String key, LandTurn turn) {
        if (!(piece.get(key) instanceof Number number) || number.intValue() < 0) {
            return piece;
        }
        Direction side = Sides.HORIZONTAL.get(number.intValue() % Sides.HORIZONTAL.size());
        return piece.withNumber(key, Sides.HORIZONTAL.indexOf(turn.orientation().apply(side)));
    }

    private static Compound turnTemplate(Compound piece, Box before, LandTurn turn) {
        Coordinates.Keys keys = Coordinates.Keys.of(piece.has("TPX") ? "TP" : "Pos");
        String rotationKey = piece.spelling("Rot", piece.spelling("Rotation", "rotation"));
        Orientation rotation = rotationOf(Math.max(0, ROTATIONS.indexOf(piece.text(rotationKey))));
        Cell pivot = pivotOf(
                BlockState.shortId(piece.text("Template")), rotation.inverse().apply(before.size()));
        Cell anchor = keys.require(piece).plus(pivot);
        Orientation image = rotation.then(turn.orientation());
        if (image.isMirror()) {
            // The template runs the other way along its own x, so its anchor goes to the other side of the box.
            Cell across = rotation.inverse()
                    .apply(before.min().plus(before.max()).minus(anchor).minus(anchor));
            anchor = anchor.plus(rotation.apply(new Cell(across.x(), 0, 0)));
            image = Orientation.mirror(Axis.X).then(image);
        }
        Compound moved = keys.write(piece, turn.apply(anchor).minus(pivot));
        int quarters = Sides.HORIZONTAL.indexOf(image.apply(Sides.SOUTH));
        return moved.update(rotationKey, String.class, old -> ROTATIONS.get(quarters));
    }

    private static Orientation rotationOf(int clockwiseQuarters) {
        return Orientation.quarterTurns(Axis.Y, Sides.COMPASS.clockwiseSign() * clockwiseQuarters);
    }

    private static Cell pivotOf(String template, Size size) {
        if (template.startsWith(PIVOTS_ABOUT_MIDDLE)) {
            return new Cell(size.x() / 2, 0, size.z() / 2);
        }
        return PIVOTS.getOrDefault(
                template, PIVOTS.getOrDefault(template.substring(0, template.indexOf('/') + 1), Cell.ORIGIN));
    }
}
