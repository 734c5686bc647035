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
record ValueLabel(
        String word, @Nullable Kind kind, @Nullable String owner) {
    static @Nullable ValueLabel find(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return switch (word) {
            case "position", "pos", "location", "translation", "origin", "localposition", "global_position" ->
                new ValueLabel(word, POSITION, null);
            case "rotation", "rot", "orientation", "euler", "angles", "quaternion", "basis", "axis_angle" ->
                new ValueLabel(word, ROTATION, null);
            case "eulerangles", "localeulerangles", "localrotation", "global_rotation" ->
                new ValueLabel(word, ROTATION, null);
            case "scale", "localscale" -> new ValueLabel(word, SCALE, null);
            case "direction" -> new ValueLabel(word, DIRECTION, null);
            case "transform", "matrix", "pose", "global_transform", "matrix_world" -> new ValueLabel(word, null, null);
            case "cframe" -> new ValueLabel(word, null, "roblox");
            case "m_localposition" -> new ValueLabel(word, POSITION, "unity");
            case "m_localrotation" -> new ValueLabel(word, ROTATION, "unity");
            case "m_localscale" -> new ValueLabel(word, SCALE, "unity");
            case "relativelocation" -> new ValueLabel(word, POSITION, "unreal");
            case "relativerotation" -> new ValueLabel(word, ROTATION, "unreal");
            case "relativescale3d", "scale3d" -> new ValueLabel(word, SCALE, "unreal");
            case "rotation_degrees", "global_rotation_degrees" -> new ValueLabel(word, ROTATION, "godot");
            case "rotation_euler", "rotation_quaternion" -> new ValueLabel(word, ROTATION, "blender");
            case "transformation" -> new ValueLabel(word, null, "minecraft");
            case "left_rotation", "right_rotation" -> new ValueLabel(word, ROTATION, "minecraft");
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
