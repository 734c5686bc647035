package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Tree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Chooses each instance's {@link Flip}. */
final class Flips {
    private final Scene scene;
    private final Flip[] flips;

    Flips(Scene scene) throws BadInputException {
        this.scene = scene;
        this.flips = new Flip[scene.tree().size()];
        Arrays.fill(flips, Flip.X);
        chooseForParts();
        chooseForAttachments();
    }

    Flip of(int instance) {
        return flips[instance];
    }

    private void chooseForParts() throws BadInputException {
        for (int part : scene.parts()) {
            flips[part] = Solid.ofPart(scene.table(part), scene.row(part)).flip();
        }
        for (int mesh : scene.all(Family.MESH)) {
            int part = scene.tree().parent(mesh);
            Solid look = Solid.ofMesh(scene.table(mesh), scene.row(mesh));
            if (scene.family(part) == Family.PART && look.isOneSided()) {
                flips[part] = look.flip();
            }
        }
        for (int gyro : scene.all("BodyGyro")) {
            int part = scene.tree().parent(gyro);
            flips[gyro] = scene.family(part) == Family.PART ? flips[part] : Flip.X;
        }
    }

    /**
     * An attachment in a rig must agree with the rig's joints, so it takes their flip. A constraint holds only if its
     * two attachments take the same flip, so that choice spreads along constraints.
     */
    private void chooseForAttachments() throws BadInputException {
        int[] attachments = scene.all(Family.ATTACHMENT);
        int[] constraints = scene.all(Family.CONSTRAINT);
        int[] groups = new int[flips.length];
        Arrays.setAll(groups, instance -> instance);
        for (int constraint : constraints) {
            for (String end : List.of("Attachment0", "Attachment1")) {
                int attachment = scene.reference(constraint, end);
                if (scene.family(attachment) == Family.ATTACHMENT) {
                    int joined = leader(groups, attachment);
                    groups[leader(groups, constraint)] = joined;
                }
            }
        }
        BitSet inRigs = inRigs();
        BitSet riggedGroups = new BitSet();
        for (int attachment : attachments) {
            if (inRigs.get(attachment)) {
                riggedGroups.set(leader(groups, attachment));
            }
        }
        for (int[] instances : List.of(attachments, constraints)) {
            for (int instance : instances) {
                flips[instance] = riggedGroups.get(leader(groups, instance)) ? Flip.X : Flip.Z;
            }
        }
    }

    /** Finds the root in a union-find forest, and halves the path to it. */
    private static int leader(int[] groups, int instance) {
        int at = instance;
        while (groups[at] != at) {
            groups[at] = groups[groups[at]];
            at = groups[at];
        }
        return at;
    }

    private BitSet inRigs() {
        Tree tree = scene.tree();
        BitSet inRigs = new BitSet();
        for (int animated : scene.all("Humanoid", "AnimationController")) {
            if (scene.family(tree.parent(animated)) == Family.MODEL) {
                inRigs.set(tree.parent(animated));
            }
        }
        for (int rigged : scene.all("Accessory", "Accoutrement", "Hat", "Bone")) {
            inRigs.set(rigged);
        }
        for (int position = 0; !inRigs.isEmpty() && position < tree.size(); position++) {
            int instance = tree.topDown(position);
            if (tree.parent(instance) != Tree.NONE && inRigs.get(tree.parent(instance))) {
                inRigs.set(instance);
            }
        }
        return inRigs;
    }
}
