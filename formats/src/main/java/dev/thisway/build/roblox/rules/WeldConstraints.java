package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.build.roblox.tree.ValueType;

/**
 * A weld constraint keeps Part0·CFrame0 = Part1·CFrame1. Today's files leave CFrame1 out, so that shared frame is
 * Part1's own: it takes Part1's flip, and stays behind if Part1 does.
 */
final class WeldConstraints {
    private WeldConstraints() {}

    /** Returns the part at end 0 or 1, under either spelling. */
    static int part(Scene scene, int weld, int end) throws BadInputException {
        int part = scene.reference(weld, end == 0 ? "Part0Internal" : "Part1Internal");
        return part != Tree.NONE ? part : scene.reference(weld, end == 0 ? "Part0" : "Part1");
    }

    static void turn(Scene scene, int weld, Movers movers, Spaces spaces, Edits edits) throws BadInputException {
        int part0 = part(scene, weld, 0);
        int part1 = part(scene, weld, 1);
        if (part0 == Tree.NONE || part1 == Tree.NONE) {
            return;
        }
        Flip flip = spaces.flipOf(part1);
        if (movers.moves(part1)) {
            turn(scene, weld, "CFrame0", spaces.within(part0, weld), flip, edits);
            turn(scene, weld, "CFrame1", spaces.within(part1, weld), flip, edits);
        } else {
            turn(scene, weld, "CFrame0", spaces.leftBehindBy(part0, weld), flip, edits);
        }
    }

    private static void turn(Scene scene, int weld, String property, Mapping mapping, Flip flip, Edits edits)
            throws BadInputException {
        Column column = scene.table(weld).column(property, ValueType.FRAME);
        if (column.has(scene.row(weld))) {
            double[] frame = Frames.identity();
            column.read(scene.row(weld), frame);
            mapping.frame(frame, flip);
            edits.set(column, scene.row(weld), frame);
        }
    }
}
