package dev.thisway.build.gltf;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Makes a .gltf of JSON in which each accessor stands where it is used, as in {@code <VEC3 float vertices 0 1 2>}. A
 * name may come first, and {@code <name>} then uses the same accessor again. It shares no code with the product.
 */
final class Sketch {
    private static final Pattern ACCESSOR = Pattern.compile("<([^>]*)>");
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);
    private static final List<String> TYPES = List.of("byte", "ubyte", "short", "ushort", "", "uint", "float");

    private final Map<String, Integer> named = new HashMap<>();
    private final List<String> accessors = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    private Sketch() {}

    /** The members go into an object that has an {@code asset}. */
    static Path write(Path folder, String members) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "sketch", ".gltf"),
                expand("{\"asset\": {\"version\": \"2.0\"}, " + members + "}"));
    }

    /** Returns a model that has every trap that a move can fall into. */
    static String traps() throws IOException {
        try (InputStream in = Objects.requireNonNull(Sketch.class.getResourceAsStream("traps.txt"))) {
            return expand(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    static String expand(String json) {
        Sketch sketch = new Sketch();
        String text = ACCESSOR.matcher(json).replaceAll(found -> "" + sketch.add(found.group(1)));
        if (sketch.accessors.isEmpty()) {
            return text;
        }
        byte[] bytes = Arrays.copyOf(sketch.data.array(), sketch.data.position());
        return text.substring(0, text.lastIndexOf('}'))
                + """
                , "accessors": %s, "bufferViews": %s,
                "buffers": [{"byteLength": %d, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(
                                sketch.accessors,
                                sketch.views,
                                bytes.length,
                                Base64.getEncoder().encodeToString(bytes));
    }

    private int add(String description) {
        List<String> words = new ArrayList<>(List.of(description.strip().split("\\s+", -1)));
        if (words.size() == 1) {
            return Objects.requireNonNull(named.get(words.get(0)));
        } else if (!WIDTHS.containsKey(words.get(0))) {
            named.put(words.remove(0), accessors.size());
        }
        String shape = words.remove(0);
        int type = TYPES.indexOf(words.remove(0));
        String normalized = words.remove("normalized") ? "\"normalized\": true," : "";
        boolean isVertices = words.remove("vertices");
        int width = Objects.requireNonNull(WIDTHS.get(shape));
        int count = (words.size() - (words.contains("indices") ? 1 : 0)) / width;
        String target = words.remove("indices") ? ", \"target\": 34963" : "";
        int start = data.position();
        double[] min = new double[width];
        double[] max = new double[width];
        for (int i = 0; i < words.size(); i++) {
            double number = Float.parseFloat(words.get(i));
            min[i % width] = i < width ? number : Math.min(min[i % width], number);
            max[i % width] = i < width ? number : Math.max(max[i % width], number);
            switch (type) {
                case 0, 1 -> data.put((byte) (int) number);
                case 2, 3 -> data.putShort((short) (int) number);
                case 5 -> data.putInt((int) number);
                default -> data.putFloat((float) number);
            }
            data.position(isVertices && i % width == width - 1 ? (data.position() + 3) & ~3 : data.position());
        }
        int length = data.position() - start;
        data.position((data.position() + 3) & ~3);
        views.add("{\"buffer\": 0, \"byteOffset\": %d, \"byteLength\": %d%s}"
                .formatted(
                        start, length, isVertices ? ", \"target\": 34962, \"byteStride\": " + length / count : target));
        String bounds = width > 3 ? "" : ", \"min\": " + Arrays.toString(min) + ", \"max\": " + Arrays.toString(max);
        accessors.add("{\"bufferView\": %d, %s \"componentType\": %d, \"count\": %d, \"type\": \"%s\"%s}"
                .formatted(accessors.size(), normalized, 5120 + type, count, shape, bounds));
        return accessors.size() - 1;
    }
}
