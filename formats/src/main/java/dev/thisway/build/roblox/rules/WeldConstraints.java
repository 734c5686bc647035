package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.space.Affine;
import java.util.Optional;

/**
 * A weld constraint keeps Part0·CFrame0 = Part1·CFrame1. Today's files leave CFrame1 out, so that shared frame is
 * Part1's own: it takes Part1's flip, and stays behind if Part1 does.
 */
final class WeldConstraints {
    private WeldConstraints() {}

    /** Returns the part at end 0 or 1, under either spelling. */
    static int part(RobloxScene scene, int weld, int end) throws BadInputException {
        int part = scene.reference(weld, end == 0 ? "Part0Internal" : "Part1Internal");
        return part != InstanceTree.NONE ? part : scene.reference(weld, end == 0 ? "Part0" : "Part1");
    }

    static void turn(RobloxScene scene, int weld, LocalMoves localMoves, FileEdits edits) throws BadInputException {
        int[] parts = {part(scene, weld, 0), part(scene, weld, 1)};
        if (parts[0] == InstanceTree.NONE || parts[1] == InstanceTree.NONE) {
            return;
        }
        NumberMove[] mappings = {localMoves.within(parts[0], weld), localMoves.within(parts[1], weld)};
        if (mappings[0].isIdentity() && mappings[1].isIdentity()) {
            return;
        }
        for (int end = 0; end < parts.length; end++) {
            String property = "CFrame" + end;
            Optional<Affine> frame = scene.savedFrame(weld, property);
            if (frame.isPresent()) {
                Affine turned =
                        mappings[1].toAffine().inverse().then(frame.get()).then(mappings[end].toAffine());
                edits.set(weld, scene.table(weld).column(property, ValueType.FRAME), FrameNumbers.numbersOf(turned));
            }
        }
    }
}
