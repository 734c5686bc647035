package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.cube.Axis;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a class needs of the axes of the attachments or the part that it works from. See {@code axes.txt}. */
enum AxisUse {
    /** It ties its two attachments together. */
    HOLDS,
    /** Its two attachments must take the same flip. */
    AGREES,
    /** It is built around x and y, though its signed values can make up for any flip. */
    PREFERS_XY,
    KEEPS_X,
    KEEPS_Y,
    KEEPS_Z,
    /** The class or one of its modes is not in the table. */
    UNKNOWN;

    /** Counts where the enum or flag called {@code mode} has one of the values, and always if there is no mode. */
    record Row(String mode, ValueType type, List<Integer> values, boolean isDefault, Set<AxisUse> uses) {}

    private static final class Loaded {
        static final Map<String, List<Row>> BY_CLASS = new HashMap<>();

        static {
            for (List<String> words : Bundled.words(AxisUse.class, "axes.txt")) {
                Row row = parse(words);
                for (String className : words.get(0).split(",", -1)) {
                    BY_CLASS.computeIfAbsent(className, added -> new ArrayList<>())
                            .add(row);
                }
            }
        }

        private static Row parse(List<String> words) {
            List<Integer> values = new ArrayList<>();
            String listed = words.get(2);
            for (String value : listed.replace("*", "").split(",", -1)) {
                switch (value) {
                    case "-" -> {}
                    case "false", "true" -> values.add(value.equals("true") ? 1 : 0);
                    default -> values.add(Integer.valueOf(value));
                }
            }
            Set<AxisUse> uses = EnumSet.noneOf(AxisUse.class);
            for (String use : words.subList(3, words.size())) {
                uses.add(valueOf(use.toUpperCase(Locale.ROOT)));
            }
            ValueType type = Character.isLetter(listed.charAt(0)) ? ValueType.FLAG : ValueType.TOKEN;
            return new Row(words.get(1).equals("-") ? "" : words.get(1), type, values, listed.contains("*"), uses);
        }
    }

    static List<Row> rowsOf(String className) {
        return Loaded.BY_CLASS.getOrDefault(className, List.of());
    }

    static Set<AxisUse> of(ClassTable table, int row) throws BadInputException {
        List<Row> rows = rowsOf(table.className());
        Set<AxisUse> uses = EnumSet.noneOf(AxisUse.class);
        Set<String> unmatched = new HashSet<>();
        rows.forEach(each -> unmatched.add(each.mode));
        for (Row each : rows) {
            NumberColumn mode = table.column(each.mode, each.type);
            if (mode.has(row) ? each.values.contains(mode.word(row, 0)) : each.isDefault || each.mode.isEmpty()) {
                uses.addAll(each.uses);
                unmatched.remove(each.mode);
            }
        }
        if (rows.isEmpty() || !unmatched.isEmpty()) {
            uses.add(UNKNOWN);
        }
        return uses;
    }

    /** Returns whether a flip keeps every axis that some uses need. */
    static boolean allow(Set<AxisUse> uses, Flip flip) {
        return (flip.keeps(Axis.X) || !uses.contains(KEEPS_X))
                && (flip.keeps(Axis.Y) || !uses.contains(KEEPS_Y))
                && (flip.keeps(Axis.Z) || !uses.contains(KEEPS_Z));
    }
}
