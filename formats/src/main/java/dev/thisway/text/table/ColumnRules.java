package dev.thisway.text.table;

import dev.thisway.text.value.NumberGroup;
import dev.thisway.text.value.SpelledName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of a table's columns: either a name for every column, or pairs such as {@code a=x}, {@code
 * head_*=position} and {@code heading=keep}. A star stands for any text, and alone for the columns that are in doubt.
 */
final class ColumnRules {
    static final String KEEP = "keep";

    /** @param role a column's usual name, or a word for a whole group */
    record Rule(String pattern, String role) {
        boolean isForDoubts() {
            return pattern.equals("*");
        }

        /** A column also goes by its number. */
        boolean matches(String name, int column) {
            String lower = name.toLowerCase(Locale.ROOT);
            int star = pattern.indexOf('*');
            if (star < 0) {
                return lower.equals(pattern) || (name.isEmpty() && pattern.equals(String.valueOf(column + 1)));
            }
            return lower.length() >= pattern.length() - 1
                    && lower.startsWith(pattern.substring(0, star))
                    && lower.endsWith(pattern.substring(star + 1));
        }

        /** Returns the group that the role names, or null if it is a name or a matrix. */
        @Nullable
        NumberGroup group() {
            return switch (role.replace('_', '-')) {
                case "position" -> NumberGroup.POSITION;
                case "scale" -> NumberGroup.SCALE;
                case "direction" -> NumberGroup.DIRECTION;
                case "velocity" -> NumberGroup.VELOCITY;
                case "angular-velocity" -> NumberGroup.ANGULAR_VELOCITY;
                case "euler" -> NumberGroup.ANGLES_BY_AXIS;
                case "rotation-vector" -> NumberGroup.ROTATION_VECTOR;
                case "axis-angle" -> NumberGroup.AXIS_ANGLE;
                case "xyzw", "wxyz", "quaternion" -> NumberGroup.QUATERNION;
                default -> null;
            };
        }

        boolean renames() {
            return group() == null && !role.equals(KEEP) && !role.equals("matrix");
        }

        /** Orders one value's columns by their own letters if they have them, else as they are listed. */
        List<Integer> inOrder(List<Integer> columns, List<SpelledName> names) {
            List<Family> own = Family.findAll(columns.stream().map(names::get).toList());
            if (!own.isEmpty()
                    && !own.get(0).isByName()
                    && (columns.size() == 3 || own.get(0).hasW())) {
                return own.get(0).columns().stream()
                        .filter(at -> at >= 0)
                        .map(columns::get)
                        .toList();
            }
            if (role.equals("quaternion")) {
                throw new IllegalArgumentException(
                        "the columns " + pattern + " have no w in their names; call them wxyz or xyzw");
            }
            return role.equals("wxyz")
                    ? List.of(columns.get(1), columns.get(2), columns.get(3), columns.get(0))
                    : columns;
        }
    }

    private final List<String> allNames = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    ColumnRules(List<String> words) {
        for (String word : words) {
            int equals = word.lastIndexOf('=');
            if (equals < 0) {
                allNames.add(word.strip());
            } else {
                String lower = word.toLowerCase(Locale.ROOT);
                equals = lower.lastIndexOf('=');
                rules.add(new Rule(
                        lower.substring(0, equals).strip(),
                        lower.substring(equals + 1).strip()));
            }
        }
    }

    boolean namesAll() {
        return !allNames.isEmpty();
    }

    List<String> allNames() {
        return allNames;
    }

    List<Rule> rules() {
        return rules;
    }

    boolean matchesSome(List<String> names) {
        return rules.stream()
                .anyMatch(rule -> !rule.isForDoubts() && names.stream().anyMatch(name -> rule.matches(name, -1)));
    }
}
