package dev.thisway.build.roblox.rules;

import dev.thisway.build.io.Bundled;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** What becomes of a property that looks spatial but has no {@link PropertyRule}. See {@code other-properties.txt}. */
enum Treatment {
    /** No move changes it. */
    STAYS,
    /** A class of its own turns it. */
    CODE,
    /** It describes a mesh, and goes with that. */
    MESH,
    /** On a mirrored rig, it changes places with the property for the other side. */
    SIDES,
    /** Only scripts give it a meaning. */
    SCRIPTS;

    /** Stands for every property of a class. */
    private static final String ALL = "*";

    private static final Map<String, Map<String, Treatment>> BY_CLASS = load();

    /** Returns the treatments of a class's properties. */
    static Map<String, Treatment> of(String className, ClassFamily family) {
        Map<String, Treatment> all =
                new TreeMap<>(BY_CLASS.getOrDefault(family.name().toLowerCase(Locale.ROOT), Map.of()));
        all.putAll(BY_CLASS.getOrDefault(className, Map.of()));
        return all;
    }

    static Optional<Treatment> find(Map<String, Treatment> ofClass, String property) {
        return Optional.ofNullable(ofClass.getOrDefault(property, ofClass.get(ALL)));
    }

    private static Map<String, Map<String, Treatment>> load() {
        Map<String, Map<String, Treatment>> byClass = new HashMap<>();
        Treatment treatment = STAYS;
        for (List<String> row : Bundled.words(Treatment.class, "other-properties.txt")) {
            if (row.get(0).endsWith(":")) {
                treatment = valueOf(row.get(0).replace(":", "").toUpperCase(Locale.ROOT));
                continue;
            }
            for (String className : row.get(0).split(",", -1)) {
                byClass.putIfAbsent(className, new HashMap<>());
                for (String property : row.subList(1, row.size())) {
                    Objects.requireNonNull(byClass.get(className)).put(property, treatment);
                }
            }
        }
        return byClass;
    }
}
