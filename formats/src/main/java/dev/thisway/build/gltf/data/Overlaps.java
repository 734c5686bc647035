package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the accessors whose bytes something else also reads, so that they cannot be changed in place. */
final class Overlaps {
    /** More than can be interleaved. A buffer with more in one place is not looked into further. */
    private static final int MOST_AT_ONCE = 256;

    private record Stretch(JsonObject owner, int buffer, long start, long end, int stride, int elementBytes) {
        /** This one starts first, and ends after the other starts. */
        boolean meets(Stretch later) {
            long lane = (later.start - start) % stride;
            return stride != later.stride || lane < elementBytes || lane + later.elementBytes > stride;
        }
    }

    private Overlaps() {}

    static Set<JsonObject> in(Model model) {
        List<Stretch> stretches = stretchesIn(model);
        stretches.sort((a, b) -> a.buffer != b.buffer ? a.buffer - b.buffer : Long.compare(a.start, b.start));
        Set<JsonObject> shared = new HashSet<>();
        List<Stretch> open = new ArrayList<>();
        for (Stretch next : stretches) {
            open.removeIf(earlier -> earlier.buffer != next.buffer || earlier.end <= next.start);
            if (open.size() > MOST_AT_ONCE) {
                return new HashSet<>(model.root().objects("accessors"));
            }
            for (Stretch earlier : open) {
                if (earlier.meets(next)) {
                    shared.add(earlier.owner);
                    shared.add(next.owner);
                }
            }
            open.add(next);
        }
        return shared;
    }

    private static List<Stretch> stretchesIn(Model model) {
        List<Stretch> stretches = new ArrayList<>();
        for (JsonObject json : model.root().objects("accessors")) {
            Accessor accessor = new Accessor(model, json);
            for (JsonObject holder : accessor.holders()) {
                stretches.add(stretch(accessor, holder, accessor.elementBytes()));
            }
            if (json.has("sparse")) {
                JsonObject indices = json.object("sparse").object("indices");
                stretches.add(stretch(accessor, indices, NumberType.of(indices).bytes));
            }
        }
        return stretches;
    }

    private static Stretch stretch(Accessor accessor, JsonObject holder, int elementBytes) {
        JsonObject view = accessor.viewOf(holder);
        long start = (long) view.whole("byteOffset", 0) + holder.whole("byteOffset", 0);
        long end = start + accessor.extentIn(holder, elementBytes);
        int stride = accessor.strideIn(holder, elementBytes);
        return new Stretch(accessor.json, view.whole("buffer"), start, end, stride, elementBytes);
    }
}
