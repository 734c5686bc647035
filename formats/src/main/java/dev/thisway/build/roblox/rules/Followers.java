package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The instances whose properties follow a move. They are those in the scope, except that whatever refers to parts or
 * attachments goes with those, wherever it is kept.
 */
final class Followers {

    private final RobloxScene scene;
    private final BitSet following;
    private int straddling;

    Followers(RobloxScene scene, Scope scope, InstanceTally findings) throws BadInputException {
        this.scene = scene;
        this.following = scope.toBitSet();
        takeFarAttachments(scope, findings);
        for (int joint : scene.all(ClassFamily.JOINT)) {
            followParts(joint, scene.reference(joint, "Part0"), scene.reference(joint, "Part1"));
        }
        for (int weld : scene.all(ClassFamily.WELD_CONSTRAINT)) {
            followParts(weld, WeldConstraints.part(scene, weld, 0), WeldConstraints.part(scene, weld, 1));
        }
        for (int constraint : scene.all(ClassFamily.CONSTRAINT)) {
            follow(constraint, scene.reference(constraint, "Attachment0"), scene.reference(constraint, "Attachment1"));
        }
        for (int[] adorning : List.of(
                scene.all(ClassFamily.ADORNMENT),
                scene.all("SurfaceGui", "AdGui", "BillboardGui", "SurfaceSelection", "Handles"))) {
            for (int instance : adorning) {
                int adornee = scene.reference(instance, "Adornee");
                if (adornee != InstanceTree.NONE) {
                    following.set(instance, follows(adornee));
                }
            }
        }
        if (straddling > 0) {
            findings.note("joints to something that stays where it is, adjusted so that they hold: " + straddling);
        }
    }

    /** Returns whether an instance's properties are to be changed. */
    boolean follows(int instance) {
        return instance != InstanceTree.NONE && following.get(instance);
    }

    /** Returns whether an instance's own frame makes the move. */
    boolean moves(int instance) {
        return follows(instance) && !scene.family(instance).isFixed();
    }

    private void followParts(int joint, int part0, int part1) {
        follow(joint, part0, part1);
        straddling += part0 != InstanceTree.NONE && part1 != InstanceTree.NONE && moves(part0) != moves(part1) ? 1 : 0;
    }

    private void follow(int instance, int end0, int end1) {
        if (end0 != InstanceTree.NONE || end1 != InstanceTree.NONE) {
            following.set(instance, moves(end0) || moves(end1));
        }
    }

    /** A constraint that reaches out of the scope holds only if its far attachment comes along. */
    private void takeFarAttachments(Scope scope, InstanceTally findings) throws BadInputException {
        for (int link : scene.all(ClassFamily.CONSTRAINT)) {
            int far = farEnd(link, scope::contains);
            if (far != InstanceTree.NONE) {
                following.set(far);
                straddling++;
            }
        }
        if (straddling == 0) {
            return;
        }
        InstanceTree tree = scene.tree();
        for (int position = 0; position < tree.size(); position++) {
            int instance = tree.topDown(position);
            if (follows(tree.parent(instance)) && !scope.contains(tree.parent(instance))) {
                following.set(instance);
            }
        }
        for (int link : scene.all(ClassFamily.CONSTRAINT)) {
            if (farEnd(link, this::follows) != InstanceTree.NONE) {
                findings.add(RobloxCause.JOINTS, scene.className(link), link);
            }
        }
    }

    /** Returns the attachment that is outside when the other is inside, or {@link InstanceTree#NONE}. */
    private int farEnd(int link, IntPredicate inside) throws BadInputException {
        int end0 = scene.reference(link, "Attachment0");
        int end1 = scene.reference(link, "Attachment1");
        if (scene.family(end0) != ClassFamily.ATTACHMENT
                || scene.family(end1) != ClassFamily.ATTACHMENT
                || inside.test(end0) == inside.test(end1)
                || !AxisUse.of(scene.table(link), scene.row(link)).contains(AxisUse.HOLDS)) {
            return InstanceTree.NONE;
        }
        return inside.test(end0) ? end1 : end0;
    }
}
