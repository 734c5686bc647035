package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.data.DracoMeshes;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The meshes that hang on the joints of a rig without a skin. A limb can be saved in mid-swing with its joint still at
 * the partner's image, and then only its mesh shows that the pose is not symmetric.
 */
final class RigidParts {
    private final Model model;
    private final Skeleton skeleton;
    private final Map<Integer, List<Integer>> byJoint = new HashMap<>();
    private final Map<Integer, List<Extent>> boxes = new HashMap<>();

    RigidParts(Model model, Skeleton skeleton) {
        this.model = model;
        this.skeleton = skeleton;
        int[] joints = new int[skeleton.nodes.count()];
        for (int node : skeleton.nodes.topDown()) {
            int parent = skeleton.nodes.parent(node);
            joints[node] = skeleton.isPlaced(node) ? node : parent == Nodes.NONE ? parent : joints[parent];
            JsonObject json = skeleton.nodes.json(node);
            if (json.has("mesh") && !json.has("skin")) {
                byJoint.computeIfAbsent(joints[node], any -> new ArrayList<>()).add(node);
            }
        }
    }

    /** Returns whether what two joints carry shows, at rest, that one is not the image of the other. */
    boolean differ(int joint, int partner, Plane plane) {
        Extent own = Extent.around(boxesOf(joint)).orElse(null);
        Extent other = Extent.around(boxesOf(partner)).orElse(null);
        return own != null && other != null && !plane.mirrors(own, other);
    }

    /** The boxes lie around the vertices in the world, so that it is no matter how far a wheel has spun. */
    private List<Extent> boxesOf(int joint) {
        return boxes.computeIfAbsent(joint, any -> {
            List<Extent> found = new ArrayList<>();
            for (int node : byJoint.getOrDefault(joint, List.of())) {
                JsonObject mesh = model.follow(skeleton.nodes.json(node), "mesh", "meshes");
                for (JsonObject primitive : mesh.objects("primitives")) {
                    addBox(DracoMeshes.positionsOf(model, primitive).orElse(new double[0]), node, found);
                }
            }
            return found;
        });
    }

    private void addBox(double[] points, int node, List<Extent> found) {
        Extent box = null;
        for (int at = 0; at < points.length; at += 3) {
            Vec3 point = skeleton.rest[node].pointToWorld(Poses.vector(points, at));
            box = box == null ? Extent.at(point) : box.with(point);
        }
        if (box != null) {
            found.add(box);
        }
    }
}
