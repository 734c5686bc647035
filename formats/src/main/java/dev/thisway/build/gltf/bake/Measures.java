package dev.thisway.build.gltf.bake;

import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extension;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.build.gltf.scene.Property;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The lengths and turns that lie outside nodes and meshes: in cameras, lights, materials and scenes. */
final class Measures {

    private final Map<String, Linear> byPointer = new HashMap<>();

    private final Linear lengths;

    private Measures(Motion motion) {
        lengths = Linear.times(motion.factor());
    }

    static Measures change(Model model, Motion motion) {
        Measures measures = new Measures(motion);
        JsonObject root = model.root();
        for (JsonObject camera : root.objects("cameras")) {
            measures.scale(camera.object("perspective"), "znear", "zfar");
            measures.scale(camera.object("orthographic"), "znear", "zfar", "xmag", "ymag");
        }
        for (JsonObject material : root.objects("materials")) {
            measures.scale(material.extension(Extension.VOLUME), "thicknessFactor", "attenuationDistance");
        }
        for (JsonObject light : root.extension(Extension.LIGHTS).objects("lights")) {
            measures.changeLight(light, motion.factor());
        }
        for (JsonObject light : root.extension(Extension.IMAGE_LIGHTS).objects("lights")) {
            measures.turnImageLight(light, motion);
        }
        for (JsonObject scene : root.objects("scenes")) {
            moveBounds(scene.extension(Extension.SCENE_BOUNDS).object("sceneBounds"), motion);
        }
        return measures;
    }

    /** Returns the change of what a track's pointer leads to. */
    Optional<Linear> at(String pointer) {
        return Optional.ofNullable(byPointer.get(pointer));
    }

    private void scale(JsonObject holder, String... members) {
        for (String member : members) {
            change(holder, member, lengths);
        }
    }

    private void change(JsonObject holder, String member, Linear map) {
        byPointer.put(holder.pointer() + "/" + member, map);
        if (holder.has(member) && !map.isIdentity()) {
            holder.set(member, map.apply(new double[] {holder.number(member)})[0]);
        }
    }

    /** Light from a point thins out with the square of the distance, and the sun's does not. */
    private void changeLight(JsonObject light, double factor) {
        scale(light, "range");
        if (factor != 1 && !light.text("type").equals("directional")) {
            if (!light.has("intensity")) {
                light.set("intensity", 1);
            }
            change(light, "intensity", Linear.times(factor * factor));
        }
    }

    private void turnImageLight(JsonObject light, Motion motion) {
        NodeMove move = new NodeMove(new Affine(Vec3.ZERO, motion.turn()), motion.leastChange(), 1);
        Linear map = move.of(Property.ROTATION);
        byPointer.put(light.pointer() + "/rotation", map);
        if (!map.isIdentity()) {
            light.set("rotation", map.apply(Property.ROTATION.in(light)));
        }
    }

    private static void moveBounds(JsonObject bounds, Motion motion) {
        if (bounds.has("min") && bounds.has("max")) {
            Vec3 min = Poses.vector(bounds.numbers("min", 0, 0, 0), 0);
            Vec3 max = Poses.vector(bounds.numbers("max", 0, 0, 0), 0);
            Extent image = new Extent(min, max).under(motion.toAffine());
            bounds.set("min", Linear.numbers(image.min())).set("max", Linear.numbers(image.max()));
        }
    }
}
