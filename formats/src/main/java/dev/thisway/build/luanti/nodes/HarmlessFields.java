package dev.thisway.build.luanti.nodes;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The metadata fields that are known to hold no position or direction, as listed in {@code fields.txt}. */
public final class HarmlessFields {
    /** In the list, this follows a field that is harmless as long as its text has no digit. */
    private static final String WITHOUT_DIGITS = "!";

    private static final String ANY_MOD = "*";

    /** By field, the mods in which it is harmless. It is read when the first field is met. */
    private static final class Listed {
        static final Map<String, List<String>> MODS = new HashMap<>();

        static {
            for (List<String> line : Bundled.words(HarmlessFields.class, "fields.txt")) {
                for (String field : line.subList(1, line.size())) {
                    MODS.computeIfAbsent(field, added -> new ArrayList<>()).add(line.get(0));
                }
            }
        }
    }

    private HarmlessFields() {}

    public static boolean contain(String node, String field, Object value) {
        return isListed(node, field)
                || (isListed(node, field + WITHOUT_DIGITS)
                        && value instanceof String text
                        && text.chars().noneMatch(Character::isDigit));
    }

    private static boolean isListed(String node, String field) {
        for (String mod : Listed.MODS.getOrDefault(field, List.of())) {
            if (mod.equals(ANY_MOD) || node.startsWith(mod)) {
                return true;
            }
        }
        return false;
    }
}
