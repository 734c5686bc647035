package dev.thisway.build.roblox.contents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Roblox's classes and their saved properties, from {@code schema.txt}. Only converting and copying load it. */
public final class Schema {
    private static final Map<String, ClassEntry> CLASSES = load();

    /**
     * A property under one spelling.
     *
     * @param meaning the name that all its spellings share
     */
    public record Property(String name, SavedType type, String meaning, String defaultTexts) {}

    private record ClassEntry(
            String superclass, boolean isService, Map<String, Property> properties, Map<String, String> defaults) {
        ClassEntry(String superclass, boolean isService) {
            this(superclass, isService, new HashMap<>(), new HashMap<>());
        }
    }

    private Schema() {}

    public static boolean isService(String className) {
        return entryOf(className).isService;
    }

    public static Optional<Property> property(String className, String name) {
        for (ClassEntry entry = entryOf(className); entry != null; entry = CLASSES.get(entry.superclass)) {
            if (entry.properties.containsKey(name)) {
                return Optional.of(entry.properties.get(name));
            }
        }
        return Optional.empty();
    }

    /** Returns what the engine assumes for a property that is left out, if that is known in this type. */
    public static Optional<byte[]> defaultOf(String className, String name, SavedType type) {
        if (type == SavedType.REF) {
            return Optional.of(SavedColumn.reference(InstanceTree.NONE));
        }
        if (name.equals("Name")) {
            return Optional.of(className.getBytes(UTF_8));
        }
        Optional<Property> property = property(className, name).filter(known -> known.type.id() == type.id());
        if (property.isEmpty()) {
            return Optional.empty();
        }
        String texts = entryOf(className).defaults.getOrDefault(name, property.get().defaultTexts);
        if (texts.equals("-")) {
            return type.id() == SavedType.STRING.id() ? Optional.of(new byte[0]) : Optional.empty();
        }
        List<String> inOrder = new ArrayList<>();
        for (String text : texts.substring(1).split(",", -1)) {
            inOrder.add(URLDecoder.decode(text, ISO_8859_1));
        }
        return Optional.of(ValueTexts.parse(property.get().type, inOrder));
    }

    private static ClassEntry entryOf(String className) {
        ClassEntry entry = CLASSES.get(className);
        return entry != null ? entry : new ClassEntry("Instance", false);
    }

    private static Map<String, ClassEntry> load() {
        Map<String, ClassEntry> classes = new HashMap<>();
        ClassEntry entry = new ClassEntry("", false);
        for (List<String> row : Bundled.words(Schema.class, "schema.txt")) {
            String first = row.get(0);
            switch (first) {
                case "class" -> {
                    entry = new ClassEntry(row.get(2), row.size() > 3);
                    classes.put(row.get(1), entry);
                }
                case "default" -> entry.defaults.put(row.get(1), row.get(2));
                case "modes" -> {}
                default -> {
                    String meaning = row.get(2).equals("-") ? first : row.get(2);
                    entry.properties.put(first, new Property(first, SavedType.named(row.get(1)), meaning, row.get(3)));
                }
            }
        }
        return classes;
    }
}
