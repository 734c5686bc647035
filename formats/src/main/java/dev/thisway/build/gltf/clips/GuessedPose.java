package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes up a symmetric pose for a rig that has no skin and was saved in the middle of a clip, as files of clips alone
 * often are. It assumes what rigging tools do: that a joint's axes are its partner's, with one or all three reversed.
 */
final class GuessedPose {
    private static final List<Matrix3> REFLECTIONS = Stream.of(
                    new Vec3(-1, 1, 1), new Vec3(1, -1, 1), new Vec3(1, 1, -1), new Vec3(-1, -1, -1))
            .map(Matrix3::ofDiagonal)
            .toList();

    /** A bone whose children end up so far off, as a part of its length, counts as a radian of difference in pose. */
    private static final double MISPLACED = 0.05;

    /** From a joint to its child the rule seldom changes, so a change counts as so many radians. */
    private static final double CHANGE_OF_RULE = 1.5;

    private final Skeleton skeleton;
    private final Nodes nodes;
    private final Pairing pairing;
    private final Map<Integer, List<Integer>> children = new HashMap<>();
    private final Map<Integer, Matrix3> reflections = new HashMap<>();
    private final Affine[] frames;

    private GuessedPose(Skeleton skeleton, Pairing atRest) {
        this.skeleton = skeleton;
        this.nodes = skeleton.nodes;
        this.pairing = atRest;
        this.frames = skeleton.rest.clone();
    }

    /** Returns where the nodes would be, given a pairing that may not fit by place. */
    static Affine[] of(Skeleton skeleton, List<Integer> group, Pairing atRest) {
        GuessedPose pose = new GuessedPose(skeleton, atRest);
        List<Integer> paired = group.stream()
                .filter(node -> atRest.partnerOf(node) != Nodes.NONE)
                .toList();
        paired.forEach(node -> pose.children
                .computeIfAbsent(skeleton.nodes.parent(node), any -> new ArrayList<>())
                .add(node));
        paired.forEach(pose::place);
        return pose.frames;
    }

    private void place(int node) {
        int parent = nodes.parent(node);
        boolean isTop = !reflections.containsKey(parent);
        if (isTop && !skeleton.isPlaced(node)) {
            return;
        }
        int partner = pairing.partnerOf(node);
        Matrix3 outer = reflections.getOrDefault(parent, reflectionOfStill(parent));
        Matrix3 own = reflections.computeIfAbsent(partner, any -> choose(node, outer));
        reflections.put(node, own);

        // Half way between a pose and its mirror image is a pose that is its own image.
        Transform rest = restOf(node);
        Transform even = rest.withRotation(rest.rotation().slerp(imageOfPartner(node, outer, own), 0.5));
        if (isTop) {
            even = even.withPosition(
                    rest.position().lerp(outer.times(restOf(partner).position()), 0.5));
        }
        frames[node] = parent == Nodes.NONE ? even.toAffine() : even.toAffine().then(frames[parent]);
    }

    private Matrix3 reflectionOfStill(int node) {
        if (node == Nodes.NONE || reflections.containsKey(node)) {
            return pairing.plane.matrix();
        }
        return JointMaps.reflection(frames[node].matrix(), frames[pairing.partnerOf(node)].matrix(), pairing.plane);
    }

    private Matrix3 choose(int node, Matrix3 outer) {
        return Collections.min(REFLECTIONS, Comparator.comparingDouble(own -> cost(node, outer, own)));
    }

    private double cost(int node, Matrix3 outer, Matrix3 own) {
        double cost = restOf(node)
                .rotation()
                .angleTo(imageOfPartner(node, outer, own))
                .radians();
        for (int child : children.getOrDefault(node, List.of())) {
            Vec3 place = restOf(child).position();
            double gap = place.minus(own.times(restOf(pairing.partnerOf(child)).position()))
                    .length();
            cost += gap == 0 ? 0 : gap / (MISPLACED * Math.max(place.length(), gap));
        }
        return cost + (own.equals(outer) ? 0 : CHANGE_OF_RULE);
    }

    private Rotation imageOfPartner(int node, Matrix3 outer, Matrix3 own) {
        Matrix3 image = outer.times(restOf(pairing.partnerOf(node)).rotation().toMatrix())
                .times(own);
        return Rotation.nearestTo(image.times(Math.signum(image.determinant())));
    }

    private Transform restOf(int node) {
        return Skeleton.unflattened(nodes.json(node)).decompose();
    }
}
