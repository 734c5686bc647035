package dev.thisway.build.minecraft.entities;

import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.BundledTables;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Map;

/**
 * A painting hangs from an anchor cell. Where its width or height is even, its middle lies half a block from there, to
 * the viewer's right and up. So it is the middle that turns, and the anchor is found again.
 *
 * @param width in blocks; if it is not {@code sized}, only its being even or odd counts
 */
record Painting(Entity entity, Direction facing, int width, int height, boolean sized) {
    /** A row is a size such as {@code 4x3}, and the variants that have it. */
    private static final Map<String, List<String>> SIZES = BundledTables.rowsById("paintings.txt");

    /** Positions near the world's edge are only this exact, and an edge and a middle are half a block apart. */
    private static final double ON_AN_EDGE = 0.01;

    static Painting of(Entity entity) {
        Compound data = entity.data();
        Direction facing =
                Sides.HORIZONTAL.get(Math.floorMod(data.number(facingKey(data)).intValue(), 4));
        List<String> row = SIZES.get(BlockState.shortId(data.text(data.spelling("Motive", "variant"))));
        Compound own = data.child("variant");
        if (row != null) {
            String[] size = row.get(0).split("x", -1);
            return new Painting(entity, facing, Integer.parseInt(size[0]), Integer.parseInt(size[1]), true);
        } else if (own.has("width") && own.has("height")) {
            return new Painting(entity, facing, own.integer("width"), own.integer("height"), true);
        }
        int width = isOnEdge(entity, Sides.clockwise(facing)) ? 2 : 1;
        return new Painting(entity, facing, width, isOnEdge(entity, Sides.UP) ? 2 : 1, false);
    }

    private static String facingKey(Compound data) {
        return data.spelling("Facing", "facing");
    }

    private static boolean isOnEdge(Entity entity, Direction along) {
        double coordinate = entity.position().along(along.axis());
        return !entity.isAtCorner() && Math.abs(coordinate - Math.rint(coordinate)) < ON_AN_EDGE;
    }

    /** Most writers give the middle as the position. The others give a point of the anchor cell. */
    private boolean isPlacedByMiddle() {
        return (width % 2 != 0 || isOnEdge(entity, Sides.clockwise(facing)))
                && (height % 2 != 0 || isOnEdge(entity, Sides.UP));
    }

    private Vec3 anchorToMiddle(Direction front) {
        Vec3 sideways = Vec3.from(Sides.clockwise(front)).times(width % 2 == 0 ? -0.5 : 0);
        return sideways.plus(Vec3.Y.times(height % 2 == 0 ? 0.5 : 0));
    }

    /** Returns the step from the middle of its anchor to its true position. */
    Vec3 fromAnchor() {
        return anchorToMiddle(facing).plus(Entity.againstWall(facing));
    }

    Cell anchor() {
        return Coordinates.cellOf(
                isPlacedByMiddle() ? entity.position().minus(anchorToMiddle(facing)) : entity.position());
    }

    private Direction facingAfter(WorldTurn turn) {
        return Sides.isHorizontal(turn.apply(facing)) ? turn.apply(facing) : facing;
    }

    Vec3 positionAfter(BoxTurn placement) {
        Direction front = facingAfter(new WorldTurn(placement.turn()));
        Vec3 middle = placement.apply(BoxTurn.middleOf(anchor()).plus(anchorToMiddle(facing)));
        Cell anchor = Coordinates.cellOf(middle.minus(anchorToMiddle(front)));
        if (entity.isAtCorner()) {
            return Vec3.from(anchor);
        }
        double depth = entity.position().minus(BoxTurn.middleOf(anchor())).dot(Vec3.from(facing));
        Vec3 onWall = BoxTurn.middleOf(anchor).plus(Vec3.from(front).times(depth));
        return isPlacedByMiddle() ? onWall.plus(anchorToMiddle(front)) : onWall;
    }

    Compound turnData(WorldTurn turn, DataTurn dataTurn) {
        Direction front = facingAfter(turn);
        if (!turn.isUpright() || turn.swapsHands()) {
            dataTurn.report(!sized && entity.isAtCorner() ? Causes.DATA : Causes.ARTWORK);
        }
        if (turn.isTipped() && (front != turn.apply(facing) || width != height || !sized)) {
            dataTurn.report(Causes.PAINTINGS);
        }
        Compound data = Gaze.follow(entity.data(), facing, front);
        return data.withNumber(facingKey(data), (byte) Sides.HORIZONTAL.indexOf(front));
    }
}
