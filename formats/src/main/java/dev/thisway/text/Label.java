package dev.thisway.text;

import static dev.thisway.text.Kind.DIRECTION;
import static dev.thisway.text.Kind.POSITION;
import static dev.thisway.text.Kind.ROTATION;
import static dev.thisway.text.Kind.SCALE;

import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Support;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A word that says what the value after it is.
 *
 * @param kind null for a whole transform
 * @param owner the only engine that uses the word, if there is one
 */
record Label(String word, @Nullable Kind kind, @Nullable String owner) {
    static @Nullable Label find(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return switch (word) {
            case "position", "pos", "location", "translation", "origin", "localposition", "global_position" ->
                new Label(word, POSITION, null);
            case "rotation", "rot", "orientation", "euler", "angles", "quaternion", "basis", "axis_angle" ->
                new Label(word, ROTATION, null);
            case "eulerangles", "localeulerangles", "localrotation", "global_rotation" ->
                new Label(word, ROTATION, null);
            case "scale", "localscale" -> new Label(word, SCALE, null);
            case "direction" -> new Label(word, DIRECTION, null);
            case "transform", "matrix", "pose", "global_transform", "matrix_world" -> new Label(word, null, null);
            case "cframe" -> new Label(word, null, "roblox");
            case "m_localposition" -> new Label(word, POSITION, "unity");
            case "m_localrotation" -> new Label(word, ROTATION, "unity");
            case "m_localscale" -> new Label(word, SCALE, "unity");
            case "relativelocation" -> new Label(word, POSITION, "unreal");
            case "relativerotation" -> new Label(word, ROTATION, "unreal");
            case "relativescale3d", "scale3d" -> new Label(word, SCALE, "unreal");
            case "rotation_degrees", "global_rotation_degrees" -> new Label(word, ROTATION, "godot");
            case "rotation_euler", "rotation_quaternion" -> new Label(word, ROTATION, "blender");
            case "transformation" -> new Label(word, null, "minecraft");
            case "left_rotation", "right_rotation" -> new Label(word, ROTATION, "minecraft");
            default -> null;
        };
    }

    /** Returns whether three numbers after this word can be Euler angles. */
    boolean takesAnglesIn(Engine engine) {
        if (engine.euler().support() == Support.NONE) {
            return word.equals("euler");
        }
        return !(word.contains("quaternion")
                || word.equals("basis")
                || word.equals("m_localrotation")
                || "minecraft".equals(owner));
    }

    /** A Roblox part shows its rotation in two properties, each with its own order. */
    @Nullable
    String orderIn(String engine) {
        if (!engine.equals("roblox")) {
            return null;
        }
        return word.equals("rotation") ? "XYZ" : word.equals("orientation") ? "YXZ" : null;
    }
}
