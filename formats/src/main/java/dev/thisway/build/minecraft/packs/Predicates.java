package dev.thisway.build.minecraft.packs;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which predicates no turn can change: those that test only chance, time, weather and an entity's flags. */
final class Predicates {
    /** A key, and its value if that is a string. Any other string matches without a group. */
    private static final Pattern ENTRY =
            Pattern.compile("\"([^\"]*+)\"\\s*+:\\s*+(?:\"(?:minecraft:)?([^\"]*+)\")?|\"[^\"]*+\"");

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
        boolean hasCondition = false;
        for (Matcher entry = ENTRY.matcher(json); entry.find(); ) {
            String key = entry.group(1);
            boolean isCondition = "condition".equals(key);
            if (key == null
                    || !KEYS.contains(key)
                    || (isCondition && !CONDITIONS.contains(String.valueOf(entry.group(2))))) {
                return false;
            }
            hasCondition |= isCondition;
        }
        return hasCondition && json.indexOf('\\') < 0;
    }
}
