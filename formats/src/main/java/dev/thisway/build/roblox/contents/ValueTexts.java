package dev.thisway.build.roblox.contents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values as the texts in their XML elements, by the path that leads to each. A text has a character for each byte,
 * because old strings are not always UTF-8.
 */
public final class ValueTexts {
    private static final List<String> PHYSICS =
            List.of("Density", "Friction", "Elasticity", "FrictionWeight", "ElasticityWeight", "AcousticAbsorption");
    private static final String IS_CUSTOM = "CustomPhysics";
    private static final List<String> FONT = List.of("Family/url", "Weight", "Style", "CachedFaceId/url");
    private static final List<String> FONT_STYLES = List.of("Normal", "Italic");

    /** The bits of the first byte of physical properties. */
    public static final int CUSTOM = 1;

    public static final int ACOUSTIC = 2;

    private ValueTexts() {}

    /** Not for references and shared strings, which have a meaning only within their file. */
    public static Map<String, String> of(SavedType type, byte[] value) {
        Map<String, String> texts = new LinkedHashMap<>();
        ByteBuffer bytes = ByteBuffer.wrap(value);
        switch (type) {
            case STRING, PROTECTED_STRING -> texts.put("", text(value));
            case BINARY_STRING -> texts.put("", Base64.getEncoder().encodeToString(value));
            case CONTENT_ID -> putAddress(texts, "", "url", text(value));
            case CONTENT -> putAddress(texts, "", "uri", text(value));
            case OPTIONAL_CFRAME -> {
                if (value.length > 0) {
                    of(SavedType.CFRAME, value).forEach((path, text) -> texts.put("CFrame/" + path, text));
                }
            }
            case NUMBER_SEQUENCE, COLOR_SEQUENCE, NUMBER_RANGE -> {
                StringBuilder numbers = new StringBuilder();
                for (int at = 0; at < value.length; at += Float.BYTES) {
                    numbers.append(Scalar.PLAIN_FLOAT.toText(bytes, at)).append(' ');
                }
                texts.put("", numbers.toString());
            }
            case PHYSICAL_PROPERTIES -> {
                texts.put(IS_CUSTOM, Boolean.toString((value[0] & CUSTOM) != 0));
                for (int at = 1; at < value.length; at += Float.BYTES) {
                    texts.put(PHYSICS.get(at / Float.BYTES), Scalar.PLAIN_FLOAT.toText(bytes, at));
                }
            }
            case FONT -> putFont(texts, bytes.order(ByteOrder.LITTLE_ENDIAN));
            default -> {
                for (SavedType.Field field : type.fields()) {
                    texts.put(field.path(), field.scalar().toText(bytes, field.offset()));
                }
            }
        }
        return texts;
    }

    private static String text(byte[] value) {
        return new String(value, ISO_8859_1);
    }

    private static void putAddress(Map<String, String> texts, String above, String tag, String address) {
        texts.put(above + (address.isEmpty() ? "null" : tag), address);
    }

    private static void putFont(Map<String, String> texts, ByteBuffer font) {
        putAddress(texts, "Family/", "url", counted(font));
        texts.put("Weight", Integer.toString(font.getChar()));
        texts.put("Style", FONT_STYLES.get(font.get() & 1));
        String cached = counted(font);
        if (!cached.isEmpty()) {
            texts.put("CachedFaceId/url", cached);
        }
    }

    private static String counted(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return text(bytes);
    }

    /** Reads texts that come in the order in which {@link #of} gives them. */
    static byte[] parse(SavedType type, List<String> inOrder) {
        List<String> paths = switch (type) {
            case FONT -> FONT;
            case PHYSICAL_PROPERTIES -> List.of(IS_CUSTOM);
            case CONTENT_ID -> List.of("url");
            default -> type.fields().stream().map(SavedType.Field::path).toList();
        };
        Map<String, String> texts = new HashMap<>();
        for (int i = 0; i < inOrder.size(); i++) {
            texts.put(paths.isEmpty() ? "" : paths.get(i), inOrder.get(i));
        }
        return parse(type, texts);
    }

    /**
     * Undoes {@link #of}.
     *
     * @throws IllegalArgumentException if the texts are not a value of the type
     */
    public static byte[] parse(SavedType type, Map<String, String> texts) {
        return switch (type) {
            case STRING, PROTECTED_STRING -> required(texts, "").getBytes(ISO_8859_1);
            case BINARY_STRING, SHARED_STRING, NET_ASSET_REF ->
                Base64.getMimeDecoder().decode(required(texts, ""));
            case CONTENT_ID, CONTENT -> parseAddress(texts);
            case OPTIONAL_CFRAME ->
                texts.containsKey("") ? new byte[0] : parseFields(SavedType.CFRAME, "CFrame/", texts);
            case NUMBER_SEQUENCE, COLOR_SEQUENCE, NUMBER_RANGE -> {
                List<String> numbers = List.of(required(texts, "").strip().split("\\s+", -1));
                if (type == SavedType.NUMBER_RANGE ? numbers.size() != 2 : numbers.size() % type.floatsInGroup() != 0) {
                    throw new IllegalArgumentException("a wrong count of numbers");
                }
                yield floats(numbers, 0);
            }
            case PHYSICAL_PROPERTIES -> parsePhysics(texts);
            case FONT -> parseFont(texts);
            case COLOR3 -> parseFields(type, "", texts.containsKey("") ? unpackColour(required(texts, "")) : texts);
            case REF, XML_ELEMENT, UNKNOWN -> throw new IllegalArgumentException("no text stands for " + type);
            default -> parseFields(type, "", texts);
        };
    }

    private static String required(Map<String, String> texts, String path) {
        String text = texts.get(path);
        if (text == null) {
            throw new IllegalArgumentException("no " + path);
        }
        return text;
    }

    private static byte[] parseFields(SavedType type, String above, Map<String, String> texts) {
        ByteBuffer value = ByteBuffer.allocate(type.width());
        for (SavedType.Field field : type.fields()) {
            field.scalar().parse(required(texts, above + field.path()).strip(), value, field.offset());
        }
        return value.array();
    }

    /** The oldest files hold an asset itself, or its hash. A binary file has no place for either. */
    private static byte[] parseAddress(Map<String, String> texts) {
        for (String path : List.of("url", "uri", "null", "")) {
            if (texts.containsKey(path)) {
                String address = required(texts, path);
                return address.isBlank() ? new byte[0] : address.getBytes(ISO_8859_1);
            }
        }
        throw new IllegalArgumentException("no address");
    }

    /** Old files have a colour as one number. */
    private static Map<String, String> unpackColour(String text) {
        int packed = Integer.parseUnsignedInt(text.strip());
        return Map.of("R", share(packed >> 16), "G", share(packed >> 8), "B", share(packed));
    }

    private static String share(int lowestByte) {
        return FloatText.print((lowestByte & 0xFF) / 255f);
    }

    private static byte[] floats(List<String> numbers, int start) {
        ByteBuffer value = ByteBuffer.allocate(start + numbers.size() * Float.BYTES);
        for (int i = 0; i < numbers.size(); i++) {
            Scalar.PLAIN_FLOAT.parse(numbers.get(i).strip(), value, start + i * Float.BYTES);
        }
        return value.array();
    }

    private static byte[] parsePhysics(Map<String, String> texts) {
        if (!required(texts, IS_CUSTOM).strip().equalsIgnoreCase("true")) {
            return new byte[1];
        }
        boolean acoustic = texts.containsKey(PHYSICS.get(PHYSICS.size() - 1));
        List<String> paths = PHYSICS.subList(0, PHYSICS.size() - (acoustic ? 0 : 1));
        byte[] value = floats(paths.stream().map(path -> required(texts, path)).toList(), 1);
        value[0] = (byte) (acoustic ? CUSTOM | ACOUSTIC : CUSTOM);
        return value;
    }

    private static byte[] parseFont(Map<String, String> texts) {
        byte[] family = texts.getOrDefault("Family/url", "").getBytes(ISO_8859_1);
        byte[] cached = texts.getOrDefault("CachedFaceId/url", "").getBytes(ISO_8859_1);
        return ByteBuffer.allocate(family.length + cached.length + 2 * Integer.BYTES + Short.BYTES + 1)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(family.length)
                .put(family)
                .putShort(Short.parseShort(texts.getOrDefault("Weight", "400").strip()))
                .put((byte) Math.max(
                        0, FONT_STYLES.indexOf(texts.getOrDefault("Style", "").strip())))
                .putInt(cached.length)
                .put(cached)
                .array();
    }
}
