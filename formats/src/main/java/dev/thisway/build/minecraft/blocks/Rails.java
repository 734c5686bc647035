package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.Arrays;

/** A rail's shape names its two ends, or the high end of a slope. */
final class Rails {
    private static final String SLOPE = "ascending_";

    private static final String[] SHAPES = {
        "north_south",
        "east_west",
        "north_east",
        "north_west",
        "south_east",
        "south_west",
        "ascending_north",
        "ascending_east",
        "ascending_south",
        "ascending_west"
    };

    private Rails() {}

    static void apply(Draft draft) {
        if (!draft.has("shape", SHAPES)) {
            return;
        }
        String shape = draft.get("shape");
        // Upside down, the end that was high is low.
        Orientation ends = shape.startsWith(SLOPE) && draft.turn.isInverted()
                ? draft.turn.orientation().then(Orientation.quarterTurns(Axis.Y, 2))
                : draft.turn.orientation();
        String image = CompassWords.turn(shape, ends);
        draft.set("shape", Arrays.asList(SHAPES).contains(image) ? image : shape);
        if (!draft.turn.isUpright()) {
            draft.report(Causes.RAILS);
        }
    }
}
