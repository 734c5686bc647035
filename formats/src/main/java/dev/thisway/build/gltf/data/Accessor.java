package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.JsonObject;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A list of scalars, vectors or matrices. It has a base, which may be all zeros, and may replace some of its elements. */
public final class Accessor {
    private static final Map<String, Integer> COMPONENTS =
            Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT2", 4, "MAT3", 9, "MAT4", 16);

    private final Model model;
    final JsonObject json;
    final NumberType type;
    final boolean isNormalized;
    private final int components;
    private final int count;

    Accessor(Model model, JsonObject json) {
        this.model = model;
        this.json = json;
        this.type = NumberType.of(json);
        this.isNormalized = json.isTrue("normalized") && type != NumberType.FLOAT;
        this.components = COMPONENTS.getOrDefault(json.text("type"), 0);
        this.count = json.whole("count");
        if (components == 0) {
            throw json.damage("type", "expected SCALAR, VEC2 to VEC4, or MAT2 to MAT4");
        }
    }

    /** Adds an accessor of new numbers, and returns its index. */
    public static int add(Model model, String shape, NumberType type, Role role, double[] numbers) {
        int index = model.root().add("accessors");
        JsonObject json = model.root().at("accessors", index);
        json.set("componentType", type.code).set("type", shape);
        int count = numbers.length / COMPONENTS.getOrDefault(shape, 1);
        new Accessor(model, json.set("count", count)).replace(role, numbers);
        return index;
    }

    public int components() {
        return components;
    }

    public int count() {
        return count;
    }

    /** Returns this, if its elements have so many components. */
    public Accessor expect(int expected) {
        if (components != expected) {
            throw json.damage("type", "expected " + expected + " components where it is used, found " + components);
        }
        return this;
    }

    /** Returns what its numbers stand for, element after element. */
    public double[] read() {
        double[] numbers = readStored();
        toValues(numbers, numbers.length);
        return numbers;
    }

    /** Returns the lowest and then the highest value of each component, as the file states them if it does. */
    public double[] bounds() {
        Extremes extremes = new Extremes(components);
        if (json.has("min") && json.has("max")) {
            extremes.include(json.numbers("min", new double[components]), components);
            extremes.include(json.numbers("max", new double[components]), components);
        } else {
            extremes.include(readStored(), count * components);
        }
        double[] bounds = extremes.lowestThenHighest();
        toValues(bounds, bounds.length);
        return bounds;
    }

    void toValues(double[] stored, int length) {
        if (isNormalized) {
            for (int i = 0; i < length; i++) {
                stored[i] = Math.max(stored[i] / type.highest, -1);
            }
        }
    }

    void toStored(double[] values, int length) {
        if (isNormalized) {
            for (int i = 0; i < length; i++) {
                values[i] = Math.rint(values[i] * type.highest);
            }
        }
    }

    double[] readStored() {
        double[] numbers = new double[model.spend((long) count * components * Float.BYTES) / Float.BYTES];
        if (json.has("bufferView")) {
            span(json, false).read(0, count, numbers);
        }
        if (json.has("sparse")) {
            Span replacements = span(sparseValues(), false);
            double[] values = new double[replacements.count * components];
            replacements.read(0, replacements.count, values);
            double[] places = new double[replacements.count];
            JsonObject indices = json.object("sparse").object("indices");
            span(indices, NumberType.of(indices), 1, false).read(0, places.length, places);
            for (int i = 0; i < places.length; i++) {
                if (!(places[i] >= 0 && places[i] < count)) {
                    throw json.damage("sparse", "an index is not below the count, " + count);
                }
                System.arraycopy(values, i * components, numbers, ((int) places[i]) * components, components);
            }
        }
        return numbers;
    }

    /** Gives it a new base that holds these numbers as they are stored, and no replacements. */
    void replace(Role role, double[] stored) {
        json.remove("sparse");
        allocate(json, role).write(0, count, stored);
        if (json.has("min") || json.has("max")) {
            stateBounds();
        }
    }

    /** Writes down its lowest and highest numbers. */
    public void stateBounds() {
        Extremes extremes = new Extremes(components);
        extremes.include(readStored(), count * components);
        extremes.stateIn(this);
    }

    private JsonObject sparseValues() {
        return json.object("sparse").object("values");
    }

    /** Returns the objects that name a view of its elements: itself for the base, and that of the replacements. */
    List<JsonObject> holders() {
        List<JsonObject> holders = new ArrayList<>();
        if (json.has("bufferView")) {
            holders.add(json);
        }
        if (json.has("sparse")) {
            holders.add(sparseValues());
        }
        return holders;
    }

    int countIn(JsonObject holder) {
        return holder.equals(json) ? count : json.object("sparse").index("count", count + 1);
    }

    int elementBytes() {
        return components * type.bytes;
    }

    int strideIn(JsonObject holder, int elementBytes) {
        int stated = holder.equals(json) ? viewOf(holder).whole("byteStride", 0) : 0;
        if (stated != 0 && stated < elementBytes) {
            throw viewOf(holder).damage("byteStride", "it is less than an element of " + json.pointer());
        }
        return Math.max(stated, elementBytes);
    }

    JsonObject viewOf(JsonObject holder) {
        return model.follow(holder, "bufferView", "bufferViews");
    }

    /** Returns how many bytes lie from the start of the first element to the end of the last. */
    long extentIn(JsonObject holder, int elementBytes) {
        return Math.max(0, (countIn(holder) - 1L) * strideIn(holder, elementBytes) + elementBytes);
    }

    void checkRange() {
        for (JsonObject holder : holders()) {
            checkRange(holder, elementBytes(), viewOf(holder).whole("byteLength"));
        }
    }

    private void checkRange(JsonObject holder, int elementBytes, int available) {
        if (holder.whole("byteOffset", 0) + extentIn(holder, elementBytes) > available) {
            throw holder.damage("bufferView", "its elements reach past the end of that view");
        }
    }

    Span span(JsonObject holder, boolean toChange) {
        return span(holder, type, components, toChange);
    }

    private Span span(JsonObject holder, NumberType ofNumbers, int width, boolean toChange) {
        ByteBuffer view = model.bytesOf(viewOf(holder), toChange);
        int elementBytes = width * ofNumbers.bytes;
        checkRange(holder, elementBytes, view.limit());
        ByteBuffer bytes = view.slice(holder.whole("byteOffset", 0), (int) extentIn(holder, elementBytes));
        return new Span(bytes, ofNumbers, width, strideIn(holder, elementBytes), countIn(holder));
    }

    /** Points a holder at a new view, and returns the room in it. */
    Span allocate(JsonObject holder, Role ofBase) {
        Role role = holder.equals(json) ? ofBase : Role.OTHER;
        int stride = role == Role.VERTICES ? Buffer.padded(elementBytes()) : elementBytes();
        byte[] bytes = new byte[model.spend((long) stride * countIn(holder))];
        holder.set("bufferView", model.addView(bytes)).remove("byteOffset");
        if (role == Role.VERTICES) {
            viewOf(holder).set("byteStride", stride);
        }
        if (role != Role.OTHER) {
            viewOf(holder).set("target", role.target);
        }
        return new Span(ByteBuffer.wrap(bytes), type, components, stride, countIn(holder));
    }
}
