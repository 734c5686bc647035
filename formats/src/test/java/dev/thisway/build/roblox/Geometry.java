package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** Checks a moved file against plain geometry, with none of the product's rules. */
final class Geometry {
    /** Floats are 3e-5 apart at 256 studs, and a joint's error gathers a few such roundings. */
    private static final double STUDS = 5e-4;

    private final Saved before;
    private final Saved after;
    private final CFrame move;
    private final IntPredicate inScope;

    int solids;
    int joints;
    int attachments;

    private Geometry(Saved before, Saved after, CFrame move, IntPredicate inScope) {
        this.before = before;
        this.after = after;
        this.move = move;
        this.inScope = inScope;
    }

    /** Checks every part, joint and attachment, given the name of the scope's root, or "" for all. */
    static Geometry check(Saved before, Saved after, CFrame move, String root) throws IOException {
        int top = root.isEmpty() ? InstanceTree.NONE : before.find(root);
        InstanceTree tree = before.document.tree();
        Geometry geometry = new Geometry(before, after, move, instance -> {
            int at = instance;
            while (at != top && at != InstanceTree.NONE) {
                at = tree.parent(at);
            }
            return at == top && !before.className(instance).equals("Terrain");
        });
        for (int instance = 0; instance < before.size(); instance++) {
            geometry.check(instance);
        }
        return geometry;
    }

    private void check(int instance) throws IOException {
        if (before.document.tableOf(instance).has("size") && before.hasFrame(instance, "CFrame")) {
            checkSolid(instance);
        } else if (before.hasFrame(instance, "C0")) {
            checkJoint(instance, "Part0", "C0", "Part1", "C1");
        } else if (before.hasFrame(instance, "CFrame0")) {
            checkJoint(instance, "Part0Internal", "CFrame0", "Part1Internal", "CFrame1");
        } else if (before.className(instance).equals("Attachment") && inScope.test(instance)) {
            assertClose(
                    world(after, instance).position(),
                    move.times(world(before, instance).position()),
                    instance);
            assertClose(
                    world(after, instance).upVector(),
                    move.vectorToWorldSpace(world(before, instance).upVector()),
                    instance);
            attachments++;
        }
    }

    private void checkSolid(int part) throws IOException {
        if (!inScope.test(part)) {
            assertThat(after.frame(part, "CFrame")).isEqualTo(before.frame(part, "CFrame"));
            return;
        }
        List<Vec3> landed = corners(after, part);
        for (Vec3 corner : corners(before, part)) {
            Vec3 image = move.times(corner);
            assertClose(
                    Collections.min(
                            landed, Comparator.comparing(p -> p.minus(image).length())),
                    image,
                    part);
        }
        assertThat(after.frame(part, "CFrame").toAffine().matrix().determinant()
                        * before.frame(part, "CFrame").toAffine().matrix().determinant())
                .isGreaterThan(0.99);
        solids++;
    }

    /** A wedge keeps the top corners at its back, and a corner wedge the one at its right and front. */
    static List<Vec3> corners(Saved file, int part) throws IOException {
        double[] shape = file.numbers(part, "shape", ValueType.TOKEN);
        boolean wedge = file.className(part).equals("WedgePart") || (shape.length > 0 && shape[0] == 3);
        boolean corner = file.className(part).equals("CornerWedgePart") || (shape.length > 0 && shape[0] == 4);
        Vec3 half = file.vector(part, "size").times(0.5);
        CFrame frame = file.frame(part, "CFrame");
        List<Vec3> corners = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            int x = 2 * (bits & 1) - 1;
            int y = (bits & 2) - 1;
            int z = (bits >> 1 & 2) - 1;
            if (y < 0 || (wedge ? z > 0 : !corner || (x > 0 && z < 0))) {
                corners.add(frame.times(new Vec3(x * half.x(), y * half.y(), z * half.z())));
            }
        }
        return corners;
    }

    /** The error is how one end's frame lies in the other's. A mirror may flip it, which keeps each number's size. */
    private void checkJoint(int joint, String part0, String c0, String part1, String c1) throws IOException {
        if (before.reference(joint, part0) == InstanceTree.NONE
                || before.reference(joint, part1) == InstanceTree.NONE) {
            return;
        }
        CFrame was = end(before, joint, part0, c0).toObjectSpace(end(before, joint, part1, c1));
        CFrame is = end(after, joint, part0, c0).toObjectSpace(end(after, joint, part1, c1));
        CFrame flip = CFrame.of(0, 0, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1);
        boolean flipped = move.toAffine().matrix().determinant() < 0
                && is.fuzzyEq(flip.times(was).times(flip), STUDS);
        assertThat(flipped || is.fuzzyEq(was, STUDS))
                .as("%s: %s became %s", before.name(joint), was, is)
                .isTrue();
        for (String frame : before.hasFrame(joint, c1) ? List.of(c0, c1) : List.of(c0)) {
            assertThat(after.frame(joint, frame).toAffine().matrix().determinant()
                            * before.frame(joint, frame).toAffine().matrix().determinant())
                    .isPositive();
        }
        joints++;
    }

    private static CFrame end(Saved file, int joint, String part, String frame) throws IOException {
        CFrame ofPart = file.frame(file.reference(joint, part), "CFrame");
        return file.hasFrame(joint, frame) ? ofPart.times(file.frame(joint, frame)) : ofPart;
    }

    /** Returns where a part or an attachment is. */
    static CFrame world(Saved file, int instance) throws IOException {
        if (instance == InstanceTree.NONE) {
            return CFrame.IDENTITY;
        }
        CFrame own = file.hasFrame(instance, "CFrame") ? file.frame(instance, "CFrame") : CFrame.IDENTITY;
        boolean isPart = file.document.tableOf(instance).has("size");
        return isPart ? own : world(file, file.document.tree().parent(instance)).times(own);
    }

    private void assertClose(Vec3 found, Vec3 expected, int instance) throws IOException {
        if (!found.isCloseTo(expected, STUDS)) {
            throw new AssertionError(before.name(instance) + ": expected " + expected + ", found " + found);
        }
    }

    /** Returns moves of each sort: quarter and oblique turns, and mirrors in upright and oblique planes. */
    static List<CFrame> moves() {
        CFrame mirror = CFrame.of(0, 0, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1);
        CFrame oblique = CFrame.of(3, -7, 11).times(CFrame.angles(0.3, -1.1, 2.0));
        return List.of(CFrame.of(8, 0, -4, 0, 0, 1, 0, 1, 0, -1, 0, 0), oblique, mirror, oblique.times(mirror));
    }
}
