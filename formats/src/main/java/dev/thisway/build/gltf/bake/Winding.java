package dev.thisway.build.gltf.bake;

import static dev.thisway.build.gltf.scene.Triangles.FAN;
import static dev.thisway.build.gltf.scene.Triangles.LIST;
import static dev.thisway.build.gltf.scene.Triangles.STRIP;

import dev.thisway.build.gltf.data.Accessor;
import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.data.NumberType;
import dev.thisway.build.gltf.data.Rewriter;
import dev.thisway.build.gltf.data.Role;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Triangles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reverses the order of each triangle's corners, which keeps its front outside in a mirror. */
final class Winding {

    private static final Linear SWAP = Linear.reordering(0, 2, 1);

    private final Model model;
    private final Rewriter rewriter;

    /** New lists of indices, by mode and by the accessor that each replaces or, where there was none, the count. */
    private final Map<List<Object>, Integer> made = new HashMap<>();

    Winding(Model model, Rewriter rewriter) {
        this.model = model;
        this.rewriter = rewriter;
    }

    void reverse(JsonObject primitive) {
        int mode = primitive.whole("mode", LIST);
        JsonObject attributes = primitive.object("attributes");
        boolean isIndexed = primitive.has("indices");
        if (mode < LIST || mode > FAN || !attributes.has("POSITION")) {
            return;
        } else if (mode == LIST && isIndexed) {
            rewriter.change(primitive, "indices", Role.INDICES, 1, SWAP);
            return;
        }
        int vertices = model.accessor(attributes, "POSITION").count();
        List<Object> key = List.of(mode, isIndexed, isIndexed ? primitive.whole("indices") : vertices);
        Integer index = made.get(key);
        if (index == null) {
            double[] corners = Triangles.indicesOf(model, primitive);
            if (corners.length < 3) {
                return;
            }
            index = Accessor.add(
                    model, "SCALAR", NumberType.forIndices(vertices), Role.INDICES, reversed(corners, mode));
            made.put(key, index);
        }
        primitive.set("indices", index);
    }

    private static double[] reversed(double[] corners, int mode) {
        int count = corners.length;
        if (mode == LIST) {
            return SWAP.apply(corners);
        }
        // An even strip winds the same way backwards. Repeating its first corner adds an empty triangle and flips the
        // rest.
        boolean repeatsFirst = mode == STRIP && count % 2 == 0;
        double[] reversed = new double[repeatsFirst ? count + 1 : count];
        for (int i = 0; i < reversed.length; i++) {
            int source = repeatsFirst ? Math.max(i - 1, 0) : mode == STRIP ? count - 1 - i : (count - i) % count;
            reversed[i] = corners[source];
        }
        return reversed;
    }
}
