package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extension;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where, at rest, the parts lie that show a material, a light, a camera or a node. */
final class DrivenParts {
    /** How far a box's middle may be off the plane, as a part of the model's size. */
    private static final double TOLERANCE = 0.005;

    private final Model model;
    private final Skeleton skeleton;
    private final Vec3 normal;

    /** The keys are as in a pointer, such as "materials/2". */
    private final Map<String, Extent> boxes = new HashMap<>();

    private final Optional<Extent> whole;
    private int cameras;

    DrivenParts(Model model, Skeleton skeleton, Vec3 normal) {
        this.model = model;
        this.skeleton = skeleton;
        this.normal = normal;
        List<Extent> meshes = new ArrayList<>();
        int[] topDown = skeleton.nodes.topDown();
        for (int i = topDown.length - 1; i >= 0; i--) {
            int node = topDown[i];
            meshes.addAll(addMesh(node));
            addDevices(node);
            Extent below = boxes.computeIfAbsent("nodes/" + node, any -> pointOf(node));
            if (skeleton.nodes.parent(node) != Nodes.NONE) {
                add("nodes/" + skeleton.nodes.parent(node), below);
            }
        }
        whole = Extent.around(meshes);
    }

    /** Returns whether something lies neither about the middle of the model's meshes nor about that of the world. */
    boolean isOneSided(String list, int index) {
        Extent box = boxes.get(list + "/" + index);
        // The only camera shows all of the model, wherever it stands.
        if (box == null || (list.equals("cameras") && cameras == 1)) {
            return false;
        }
        double tolerance = TOLERANCE * whole.orElse(box).size().length() + 1e-6;
        double middle = middleOf(box);
        return Math.abs(middle) > tolerance
                && Math.abs(middle - whole.map(this::middleOf).orElse(0.0)) > tolerance;
    }

    private double middleOf(Extent box) {
        return normal.dot(box.min().plus(box.max())) / 2;
    }

    private Extent pointOf(int node) {
        return Extent.at(skeleton.rest[node].position());
    }

    private void addDevices(int node) {
        JsonObject json = skeleton.nodes.json(node);
        if (json.has("camera")) {
            cameras++;
            add("cameras/" + json.index("camera", model.count("cameras")), pointOf(node));
        }
        JsonObject use = json.extension(Extension.LIGHTS);
        if (use.has("light")) {
            int lights = model.root().extension(Extension.LIGHTS).list("lights").size();
            add("lights/" + use.index("light", lights), pointOf(node));
        }
    }

    private List<Extent> addMesh(int node) {
        JsonObject json = skeleton.nodes.json(node);
        List<Extent> found = new ArrayList<>();
        if (json.has("mesh")) {
            Affine toWorld = toWorld(node);
            for (JsonObject primitive : model.follow(json, "mesh", "meshes").objects("primitives")) {
                RigidParts.boxOf(model, primitive, toWorld).ifPresent(box -> {
                    found.add(box);
                    add("nodes/" + node, box);
                    addMaterial(primitive, box);
                    primitive
                            .extension("KHR_materials_variants")
                            .objects("mappings")
                            .forEach(it -> addMaterial(it, box));
                });
            }
        }
        return found;
    }

    private void addMaterial(JsonObject user, Extent box) {
        if (user.has("material")) {
            add("materials/" + user.index("material", model.count("materials")), box);
        }
    }

    /** A skinned mesh ignores its node. It is taken in its bind pose, where its first joint puts it. */
    private Affine toWorld(int node) {
        JsonObject json = skeleton.nodes.json(node);
        if (!json.has("skin")) {
            return skeleton.rest[node];
        }
        JsonObject skin = model.follow(json, "skin", "skins");
        int[] joints = skin.indexes("joints", skeleton.nodes.count());
        return joints.length == 0
                ? Affine.IDENTITY
                : Poses.inverseBinds(model, skin).get(0).then(skeleton.rest[joints[0]]);
    }

    private void add(String key, Extent box) {
        boxes.merge(key, box, (one, other) -> one.with(other.min()).with(other.max()));
    }
}
