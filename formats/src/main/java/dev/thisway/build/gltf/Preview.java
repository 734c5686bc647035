package dev.thisway.build.gltf;

import dev.thisway.build.gltf.data.AccessorUsers;
import dev.thisway.build.gltf.data.DracoMeshes;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import java.util.List;
import java.util.Set;

/** Reduces a model to what any viewer can play: no compression, no materials and no images. */
final class Preview {
    private Preview() {}

    static Model of(Model original) {
        Model model = original.copy();
        DracoMeshes.decodeAll(model, false);
        for (JsonObject primitive : model.primitives()) {
            primitive.remove("material");
            primitive.remove("extensions");
            for (JsonObject attributes : AccessorUsers.attributeSets(primitive)) {
                attributes.members().keySet().retainAll(Set.of("POSITION", "JOINTS_0", "WEIGHTS_0"));
            }
        }
        AccessorUsers.decodeUsed(model);
        List.of("materials", "textures", "images", "samplers", "extensionsRequired")
                .forEach(model.root()::remove);
        return model;
    }
}
