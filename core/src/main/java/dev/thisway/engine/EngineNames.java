package dev.thisway.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What people call the built-in engines. */
final class EngineNames {
    private EngineNames() {}

    static Engine find(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        for (String mark : List.of(" ", ".", "-", "_")) {
            word = word.replace(mark, "");
        }
        if (word.equals("godot3") || word.equals("tscn")) {
            // They have Godot's conventions and another text.
            Engine godot = Engine.GODOT;
            return Engine.of(word, godot.axes(), godot.unit(), godot.euler()).withFront(godot.front());
        }
        String name = usualName(word);
        List<String> names = new ArrayList<>();
        for (Engine engine : Engine.all()) {
            if (engine.name().equals(name)) {
                return engine;
            }
            names.add(engine.name());
        }
        throw new IllegalArgumentException(
                "expected one of the engines " + String.join(", ", names) + "; got '" + text + "'");
    }

    private static String usualName(String word) {
        return switch (word) {
            case "monogame", "fna", "systemnumerics" -> "xna";
            case "rbx", "robloxstudio" -> "roblox";
            case "unity3d" -> "unity";
            case "ue", "ue4", "ue5", "unrealengine", "unreal4", "unreal5" -> "unreal";
            case "godot4", "gdscript" -> "godot";
            case "bpy" -> "blender";
            case "three" -> "threejs";
            case "glb", "gltf2" -> "gltf";
            case "mc" -> "minecraft";
            case "minetest" -> "luanti";
            case "source2", "hammer", "gmod", "goldsrc", "quake" -> "source";
            case "ros1", "ros2", "urdf", "gazebo", "flu" -> "ros";
            case "cv", "colmap", "optical", "rdf" -> "opencv";
            case "gl", "webgl", "nerf", "rub" -> "opengl";
            case "frd", "px4", "aircraft" -> "ned";
            default -> word;
        };
    }
}
