package dev.thisway.build.minecraft.packs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which predicates no turn can change: those that test only chance, time, weather and an entity's flags. */
final class Predicates {
    private static final Set<String> CONDITIONS =
            wordsOf("random_chance inverted all_of any_of alternative time_check weather_check entity_properties");

    private static final Set<String> KEYS = wordsOf(
            "condition chance term terms value period min max raining thundering"
                    + " entity predicate flags is_baby is_on_fire is_sneaking is_sprinting is_swimming is_on_ground is_flying");

    private Predicates() {}

    private static Set<String> wordsOf(String text) {
        return Set.of(text.split(" ", -1));
    }

    static boolean isPlain(String json) {
        try {
            return isPlain("", JSON.std.anyFrom(json.getBytes(ISO_8859_1)));
        } catch (IOException notJson) {
            return false;
        }
    }

    /** Any other string may name a predicate that is not read. */
    private static boolean isPlain(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> entries) {
            return entries.keySet().stream()
                    .allMatch(inner -> KEYS.contains(inner) && isPlain(inner.toString(), entries.get(inner)));
        } else if (value instanceof List<?> items) {
            return items.stream().allMatch(item -> isPlain(key, item));
        } else if (value instanceof String text) {
            return key.equals("entity")
                    || (key.equals("condition") && CONDITIONS.contains(text.replaceFirst("^minecraft:", "")));
        }
        return true;
    }
}
