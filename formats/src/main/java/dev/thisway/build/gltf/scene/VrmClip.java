package dev.thisway.build.gltf.scene;

import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the nodes of a VRM animation stand for. */
public final class VrmClip {
    private VrmClip() {}

    /** Returns the standard name of each node that is a bone of the body, whatever the node is called. */
    public static Map<Integer, String> bones(Model model) {
        JsonObject bones =
                model.root().extension(Extension.VRM_CLIP).object("humanoid").object("humanBones");
        Map<Integer, String> names = new HashMap<>();
        for (String name : bones.members().keySet()) {
            names.put(bones.object(name).index("node", model.count("nodes")), name);
        }
        return names;
    }

    /** Returns the node of each expression. It is no place: its x is the expression's weight. */
    public static Map<String, Integer> expressions(Model model) {
        JsonObject groups = model.root().extension(Extension.VRM_CLIP).object("expressions");
        Map<String, Integer> nodes = new LinkedHashMap<>();
        for (String group : List.of("preset", "custom")) {
            for (String name : groups.object(group).members().keySet()) {
                nodes.put(name, groups.object(group).object(name).index("node", model.count("nodes")));
            }
        }
        return nodes;
    }
}
