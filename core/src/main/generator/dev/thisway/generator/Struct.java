package dev.thisway.generator;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Stands for a record such as {@code Vec3}. Its fields hold nodes or other structs. */
record Struct(Class<?> type, Map<String, Object> fields) {
    static Struct of(Class<?> type, Function<RecordComponent, Object> valueOf) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (RecordComponent component : type.getRecordComponents()) {
            fields.put(component.getName(), valueOf.apply(component));
        }
        return new Struct(type, fields);
    }

    Object get(String field) {
        return Objects.requireNonNull(fields.get(field), field);
    }
}
