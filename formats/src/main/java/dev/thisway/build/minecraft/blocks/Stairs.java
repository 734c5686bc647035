package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A stair is a set of the eight octants of its cell. The set is turned, and the closest stair is looked up. */
final class Stairs {
    private static final String[] SHAPES = {"straight", "inner_left", "inner_right", "outer_left", "outer_right"};

    /** For each direction's index, the four octants on that side. An octant's bit is numbered by its x, y and z. */
    private static final int[] HALVES = {0xAA, 0x55, 0xCC, 0x33, 0xF0, 0x0F};

    private static final Stair[] ALL = enumerate();
    private static final int[] OCTANTS = Stream.of(ALL)
            .mapToInt(stair -> stair.octants(Orientation.IDENTITY))
            .toArray();

    private record Stair(Direction facing, Direction base, String shape) {
        int octants(Orientation turn) {
            Direction right = Sides.clockwise(facing);
            int back = half(turn.apply(facing));
            int side = half(turn.apply(shape.endsWith("right") ? right : right.opposite()));
            int step = shape.startsWith("inner") ? back | side : shape.startsWith("outer") ? back & side : back;
            return half(turn.apply(base)) | step;
        }
    }

    private Stairs() {}

    private static int half(Direction side) {
        return HALVES[side.index()];
    }

    private static Stair[] enumerate() {
        List<Stair> all = new ArrayList<>();
        for (Direction facing : Sides.HORIZONTAL) {
            for (String shape : SHAPES) {
                all.add(new Stair(facing, Sides.DOWN, shape));
                all.add(new Stair(facing, Sides.UP, shape));
            }
        }
        return all.toArray(new Stair[0]);
    }

    static void apply(Draft draft) {
        Direction facing = draft.heading();
        if (facing == null || !draft.has("half", "top", "bottom") || !draft.has("shape", SHAPES)) {
            return;
        }
        Stair given = new Stair(facing, Sides.ofHalf(draft.get("half")), draft.get("shape"));
        int image = given.octants(draft.turn.orientation());
        Stair best = given;
        int leastCost = Integer.MAX_VALUE;
        Direction turnedFacing = draft.turn.apply(facing);
        for (int i = 0; i < ALL.length; i++) {
            Stair candidate = ALL[i];
            // Every corner has two spellings. The one with the turned facing is what the game would keep.
            int cost = 4 * Integer.bitCount(image ^ OCTANTS[i])
                    + (candidate.facing == turnedFacing ? 0 : 2)
                    + (candidate.base == given.base ? 0 : 1);
            if (cost < leastCost) {
                best = candidate;
                leastCost = cost;
            }
        }
        draft.set("facing", best.facing);
        draft.set("half", Sides.halfOf(best.base));
        draft.set("shape", best.shape);
        draft.settleShape();
        if (best.octants(Orientation.IDENTITY) != image) {
            draft.report(Causes.STAIRS);
        }
    }
}
