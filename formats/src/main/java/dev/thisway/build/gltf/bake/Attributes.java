package dev.thisway.build.gltf.bake;

import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.data.Rewriter;
import dev.thisway.build.gltf.data.Role;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extension;
import dev.thisway.build.gltf.scene.Property;
import dev.thisway.rig.PoseMap;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** How each attribute of a vertex changes, when its mesh's axes change in one way. */
final class Attributes {
    private static final String SPLAT = Extension.SPLATS + ":";

    /** The harmonics that change sign under a mirror in x, which is the only change of axes that splats get. */
    private static final Set<String> ODD_IN_X = Set.of(
            "SH_DEGREE_1_COEF_2",
            "SH_DEGREE_2_COEF_0",
            "SH_DEGREE_2_COEF_3",
            "SH_DEGREE_3_COEF_1",
            "SH_DEGREE_3_COEF_4",
            "SH_DEGREE_3_COEF_6");

    /** With or without an underscore before it, a name that begins like this is turned or holds no orientation. */
    private static final Pattern KNOWN = Pattern.compile(
            "POSITION|NORMAL|TANGENT|TRANSLATION|ROTATION|SCALE|_?(TEXCOORD|COLOR|JOINTS|WEIGHTS)(_\\d+)?|" + SPLAT
                    + "(ROTATION|SCALE|OPACITY|SH_DEGREE_[0-3]_COEF_\\d)");

    private final Model model;
    private final Rewriter rewriter;
    private final Linear points;
    private final Linear directions;
    private final Linear tangents;
    private final Linear lengths;
    private final Linear hand;
    private final Linear rotations;

    Attributes(Model model, Rewriter rewriter, Matrix3 axes, Motion motion) {
        this.model = model;
        this.rewriter = rewriter;
        points = Linear.of(axes.times(motion.factor()));
        directions = Linear.of(axes);
        hand = Linear.times(motion.mirrors() ? -1 : 1);
        // The bitangent is a cross product times the fourth number, so a mirror must negate that.
        tangents = Linear.inTurn(List.of(directions, hand));
        lengths = Linear.times(motion.factor());
        rotations = Property.ROTATION.under(PoseMap.of(new Affine(Vec3.ZERO, axes), axes), 1);
    }

    /** Returns the attributes whose meaning is private, and which have enough numbers to be a direction. */
    static List<String> privateVectors(Model model, JsonObject attributes) {
        List<String> names = new ArrayList<>();
        for (String name : attributes.members().keySet()) {
            if (attributes.has(name)
                    && model.accessor(attributes, name).components() > 1
                    && !KNOWN.matcher(name).matches()) {
                names.add(name);
            }
        }
        return names;
    }

    /** A morph target's offsets change as the values do, since no map here shifts or normalises. */
    void change(JsonObject attributes) {
        change(attributes, "POSITION", 3, points);
        change(attributes, "NORMAL", 3, directions);
        if (attributes.has("TANGENT")) {
            boolean hasHand = model.accessor(attributes, "TANGENT").components() == 4;
            change(attributes, "TANGENT", hasHand ? 4 : 3, hasHand ? tangents : directions);
        }
    }

    void changeSplats(JsonObject attributes) {
        change(attributes, SPLAT + "ROTATION", 4, rotations);
        change(attributes, SPLAT + "SCALE", 3, lengths);
        for (String harmonic : new TreeSet<>(ODD_IN_X)) {
            change(attributes, SPLAT + harmonic, 3, hand);
        }
    }

    private void change(JsonObject attributes, String name, int components, Linear map) {
        rewriter.change(attributes, name, Role.VERTICES, components, map);
    }
}
