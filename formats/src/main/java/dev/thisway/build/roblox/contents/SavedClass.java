package dev.thisway.build.roblox.contents;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The instances of one class, and a column for each property.
 *
 * @param byProperty in the order in which they are saved
 */
public record SavedClass(String name, boolean isService, List<Integer> instances, Map<String, SavedColumn> byProperty) {
    public SavedClass(String name, boolean isService, List<Integer> instances, List<SavedColumn> columns) {
        this(name, isService, instances, new LinkedHashMap<>());
        columns.forEach(column -> byProperty.put(column.property(), column));
    }

    public Collection<SavedColumn> columns() {
        return byProperty.values();
    }

    public Optional<SavedColumn> column(String property) {
        return Optional.ofNullable(byProperty.get(property));
    }

    public SavedClass with(List<SavedColumn> others) {
        return new SavedClass(name, isService, instances, others);
    }
}
