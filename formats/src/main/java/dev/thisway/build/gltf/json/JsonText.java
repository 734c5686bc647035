package dev.thisway.build.gltf.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads and writes the tree. */
public final class JsonText {
    /** A buffer may be one long string. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private JsonText() {}

    public static JsonObject read(byte[] bytes, int from, int length) {
        try (JsonParser parser = FACTORY.createParser(bytes, from, length)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new Damage("its JSON is not an object");
            }
            JsonObject root = readMembers(parser, new JsonObject(null, "", -1));
            if (parser.nextToken() != null) {
                throw new Damage("more follows the end of its JSON");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new Damage(
                    at == null
                            ? "its JSON is past a limit, such as " + Limits.NESTING + " levels of nesting"
                            : "its JSON is cut or damaged at line " + at.getLineNr() + ", column " + at.getColumnNr());
        } catch (IOException e) {
            throw new Damage("its JSON is not text");
        }
    }

    private static JsonObject readMembers(JsonParser parser, JsonObject object) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            object.members().put(key, readValue(parser, object, key, -1));
        }
        return object;
    }

    private static Object readValue(JsonParser parser, JsonObject parent, String key, int position) throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            return readMembers(parser, new JsonObject(parent, key, position));
        } else if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(readValue(parser, parent, key, list.size()));
            }
            return list;
        }
        return parser.hasToken(JsonToken.VALUE_STRING) ? parser.getText() : new Literal(parser.getText());
    }

    public static void writeCompact(JsonObject root, OutputStream out) throws IOException {
        try (JsonGenerator generator = FACTORY.createGenerator(out)) {
            write(root, generator);
        }
    }

    public static void writeIndented(JsonObject root, OutputStream out) throws IOException {
        try (JsonGenerator generator = FACTORY.createGenerator(out)) {
            generator.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(root, generator);
            generator.writeRaw('\n');
        }
    }

    private static void write(Object value, JsonGenerator generator) throws IOException {
        if (value instanceof JsonObject object) {
            generator.writeStartObject();
            for (Map.Entry<String, Object> member : object.members().entrySet()) {
                generator.writeFieldName(member.getKey());
                write(member.getValue(), generator);
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> list) {
            generator.writeStartArray();
            for (Object item : list) {
                write(item, generator);
            }
            generator.writeEndArray();
        } else if (value instanceof Literal literal) {
            generator.writeRawValue(literal.text());
        } else {
            generator.writeString((String) value);
        }
    }
}
