package dev.thisway.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.thisway.build.Finding;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import dev.thisway.view.Answer;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints results for programs. */
final class Json {
    private Json() {}

    static void print(PrintWriter out, Object value) throws IOException {
        JsonFactory ascii =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        // DEL is the one control character that is not escaped otherwise.
        out.println(JSON.builder(ascii).build().asString(plain(value)).replace("\u007f", "\\u007f"));
    }

    /** Reduces a value to maps, lists, numbers, booleans and text. */
    private static Object plain(Object value) {
        if (value instanceof Answer answer) {
            return plain(fieldsOf(answer));
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Object> object = new LinkedHashMap<>();
            map.forEach((key, item) -> object.put(String.valueOf(key), plain(item)));
            return object;
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(Json::plain).toList();
        } else if (value instanceof Size size) {
            return List.of(size.x(), size.y(), size.z());
        } else if (value instanceof Cell cell) {
            return List.of(cell.x(), cell.y(), cell.z());
        } else if (value instanceof Report report) {
            return plain(fieldsOf(report));
        } else if (value instanceof Finding finding) {
            return plain(fieldsOf(finding));
        }
        return value instanceof Number || value instanceof Boolean ? value : value.toString();
    }

    private static Map<String, Object> fieldsOf(Answer answer) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (RecordComponent component : answer.getClass().getRecordComponents()) {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                fields.put(component.getName(), accessor.invoke(answer));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return fields;
    }

    private static Map<String, Object> fieldsOf(Report report) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Verdict verdict : Verdict.values()) {
            fields.put(verdict.toString(), report.count(verdict));
        }
        fields.put("findings", report.findings());
        fields.put("notes", report.notes());
        if (!report.advice().isEmpty()) {
            fields.put(
                    "advice",
                    report.advice().stream()
                            .map(advice -> String.join("\n", Flags.explain(advice)))
                            .toList());
        }
        return fields;
    }

    private static Map<String, Object> fieldsOf(Finding finding) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", finding.cause().verdict());
        fields.put("cause", finding.cause().id());
        fields.put("name", finding.subject());
        fields.put("count", finding.count());
        fields.put("first", finding.first());
        return fields;
    }
}
