package dev.thisway.build.gltf.scene;

import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import java.util.Arrays;

/** The triangles of a primitive. The modes below {@link #LIST} are points and lines. */
public final class Triangles {
    public static final int LIST = 4;
    public static final int STRIP = 5;
    public static final int FAN = 6;

    private Triangles() {}

    /** Returns a primitive's indices or, if it has none, its vertices in order. */
    public static double[] indicesOf(Model model, JsonObject primitive) {
        if (primitive.has("indices")) {
            return model.accessor(primitive, "indices").expect(1).read();
        }
        long vertices =
                model.accessor(primitive.object("attributes"), "POSITION").count();
        double[] indices = new double[model.spend(vertices * Integer.BYTES) / Integer.BYTES];
        Arrays.setAll(indices, index -> index);
        return indices;
    }

    /** Returns how many a primitive has, without reading them. */
    public static int count(Model model, JsonObject primitive) {
        int mode = primitive.whole("mode", LIST);
        JsonObject attributes = primitive.object("attributes");
        if (mode < LIST || mode > FAN || !attributes.has("POSITION")) {
            return 0;
        }
        int indices = (primitive.has("indices")
                        ? model.accessor(primitive, "indices")
                        : model.accessor(attributes, "POSITION"))
                .count();
        return mode == LIST ? indices / 3 : Math.max(0, indices - 2);
    }

    /** Returns the three vertices of each, in no particular winding. */
    public static int[] cornersOf(Model model, JsonObject primitive) {
        int mode = primitive.whole("mode", LIST);
        double[] indices = indicesOf(model, primitive);
        int[] corners = new int[3 * count(model, primitive)];
        for (int i = 0; i < corners.length; i++) {
            int at = mode == LIST ? i : mode == FAN && i % 3 == 0 ? 0 : i / 3 + i % 3;
            corners[i] = (int) indices[at];
        }
        return corners;
    }
}
