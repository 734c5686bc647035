package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Knows every place that refers to an accessor. */
public final class AccessorUsers {
    public static final String INSTANCING = "EXT_mesh_gpu_instancing";

    private final Model model;
    private final Map<JsonObject, Integer> users = new HashMap<>();

    private AccessorUsers(Model model) {
        this.model = model;
    }

    /** Returns how often each accessor is used. */
    static Map<JsonObject, Integer> count(Model model) {
        AccessorUsers found = new AccessorUsers(model);
        for (JsonObject primitive : model.primitives()) {
            found.add(primitive, "indices");
            found.add(primitive.extension("CESIUM_primitive_outline"), "indices");
            for (JsonObject attributes : attributeSets(primitive)) {
                found.addAll(attributes);
            }
        }
        for (JsonObject node : model.root().objects("nodes")) {
            found.addAll(instancesOf(node));
        }
        for (JsonObject skin : model.root().objects("skins")) {
            found.add(skin, "inverseBindMatrices");
        }
        for (JsonObject animation : model.root().objects("animations")) {
            for (JsonObject sampler : animation.objects("samplers")) {
                found.add(sampler, "input");
                found.add(sampler, "output");
            }
        }
        return found.users;
    }

    /** Makes plain views of the compressed ones that are in use, for a viewer. Filtered colours stay as they are. */
    public static void decodeUsed(Model model) {
        Set<JsonObject> used = count(model).keySet();
        for (JsonObject json : model.root().objects("accessors")) {
            Accessor accessor = new Accessor(model, json);
            for (JsonObject holder : used.contains(json) ? accessor.holders() : List.<JsonObject>of()) {
                Optional<JsonObject> coded = Model.meshoptOf(accessor.viewOf(holder));
                if (coded.isPresent() && !coded.get().text("filter").equals("COLOR")) {
                    model.bytesOf(accessor.viewOf(holder), true);
                }
            }
        }
        Model.MESHOPT.forEach(model.root().list("extensionsRequired")::remove);
    }

    /** Returns the attributes of a primitive's morph targets, and then its own. */
    public static List<JsonObject> attributeSets(JsonObject primitive) {
        List<JsonObject> sets = primitive.objects("targets");
        sets.add(primitive.object("attributes"));
        return sets;
    }

    /** Returns the attributes of a node's instances. */
    public static JsonObject instancesOf(JsonObject node) {
        return node.extension(INSTANCING).object("attributes");
    }

    private void addAll(JsonObject attributes) {
        for (String name : attributes.members().keySet()) {
            add(attributes, name);
        }
    }

    private void add(JsonObject holder, String member) {
        if (holder.has(member)) {
            JsonObject accessor = model.follow(holder, member, "accessors");
            users.put(accessor, users.getOrDefault(accessor, 0) + 1);
        }
    }
}
