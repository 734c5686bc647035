package dev.thisway.build.minecraft.bedrock;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the tags that are neither turned nor known to hold no orientation. */
final class UnruledTags {
    static final String BLOCK = "block";
    static final String ENTITY = "entity";

    private static final Map<String, Set<String>> LISTED = new HashMap<>();

    static {
        for (List<String> row : Bundled.words(UnruledTags.class, "tags.txt")) {
            LISTED.computeIfAbsent(row.get(0), owner -> new HashSet<>()).addAll(row.subList(1, row.size()));
        }
    }

    private UnruledTags() {}

    /** @param kind {@link #BLOCK} or {@link #ENTITY} */
    static boolean areIn(Compound tags, String kind, String id) {
        Set<String> ofKind = LISTED.getOrDefault(kind, Set.of());
        Set<String> own = LISTED.getOrDefault(id, Set.of());
        for (int i = 0; i < tags.size(); i++) {
            String key = tags.keyAt(i);
            boolean isListed = ofKind.contains(key)
                    || own.contains(key)
                    || ofKind.contains(key.replace(' ', '_').replaceFirst("\\d{1,3}$", ""));
            if (!isListed && isUnruled(key, tags.valueAt(i), kind)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUnruled(String key, Object tag, String kind) {
        if (tag instanceof Compound tags) {
            if (LISTED.getOrDefault("entered", Set.of()).contains(key)) {
                // Positions are turned only at the top.
                return tags.has("x") || tags.has("Pos") || areIn(tags, kind, "");
            }
            // An item gets its orientation when it is placed.
            return tags.size() > 0 && !(tags.has("Name") && tags.has("Count"));
        }
        return !(tag instanceof TagList list) || list.items().stream().anyMatch(item -> isUnruled(key, item, kind));
    }
}
