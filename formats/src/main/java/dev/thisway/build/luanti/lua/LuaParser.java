package dev.thisway.build.luanti.lua;

import static dev.thisway.build.luanti.lua.LuaTable.Nil.NIL;

import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parses what Luanti's serializer writes: assignments of shared values, then {@code return} and a list. Anything that
 * would need running is an error.
 */
public final class LuaParser {
    /** References may repeat this much text, and so many times the file, before they count as a decompression bomb. */
    private static final long REPEATED_BYTES = 1 << 26;

    private static final int REPEATED_FILES = 100;

    private final LuaScanner scanner;
    private final Map<String, Object> assigned = new HashMap<>();
    private final Function<String, @Nullable Object> variables;
    private long repeatsLeft;

    /** Takes the items of the returned list one at a time, so that a long list is never held whole. */
    @FunctionalInterface
    public interface Items {
        void accept(Object item, int position) throws BadInputException;
    }

    public LuaParser(LuaScanner scanner) {
        this(scanner, name -> null);
    }

    /** Takes the values of variables that the caller keeps track of. */
    LuaParser(LuaScanner scanner, Function<String, @Nullable Object> variables) {
        this.variables = variables;
        this.scanner = scanner;
        this.repeatsLeft = REPEATED_BYTES + (long) REPEATED_FILES * scanner.length();
    }

    public void parse(Items items) throws BadInputException {
        for (int start = scanner.position(); ; start = scanner.position()) {
            String name = scanner.name();
            if (name.equals("return")) {
                break;
            }
            assign(name.equals("local") ? scanner.name() : name, start);
            scanner.accept(';');
        }
        scanner.expect('{');
        while (!scanner.accept('}')) {
            if (scanner.accept('[')) {
                scanner.number();
                scanner.expect(']');
                scanner.expect('=');
            }
            int start = scanner.position();
            items.accept(value(1), start);
            endField();
        }
        scanner.accept(';');
        if (scanner.peek() != LuaScanner.END) {
            throw scanner.expected("the end of the file");
        }
    }

    private void assign(String name, int start) throws BadInputException {
        if (scanner.accept('=')) {
            assigned.put(name, value(0));
            return;
        }
        Object owner = variable(name, start);
        while (true) {
            if (!(owner instanceof LuaTable table)) {
                throw scanner.error(start, "expected a table to assign to");
            }
            Object key = subscript(0);
            if (scanner.accept('=')) {
                table.put(key, value(0));
                return;
            }
            owner = table.get(key);
        }
    }

    private Object subscript(int depth) throws BadInputException {
        if (scanner.accept('.')) {
            return scanner.name();
        }
        scanner.expect('[');
        Object key = value(depth + 1);
        scanner.expect(']');
        return key;
    }

    Object value(int depth) throws BadInputException {
        int c = scanner.peek();
        int start = scanner.position();
        if (depth > Limits.NESTING) {
            throw tooDeep(start);
        } else if (c == '"' || c == '\'') {
            return scanner.string();
        } else if (c == '{') {
            return table(depth);
        } else if (LuaScanner.isLetter(c)) {
            return named(scanner.name(), start, depth);
        } else if (c != '-' && c != '.' && !LuaScanner.isDigit(c)) {
            throw scanner.expected("a value");
        }
        double number = scanner.number();
        // Infinities and NaN are written as divisions.
        return scanner.accept('/') ? number / scanner.number() : number;
    }

    private Object named(String name, int start, int depth) throws BadInputException {
        return switch (name) {
            case "true" -> true;
            case "false" -> false;
            case "nil" -> NIL;
            case "inf" -> Double.POSITIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> reference(name, start, depth);
        };
    }

    private Object reference(String name, int start, int depth) throws BadInputException {
        Object value = variable(name, start);
        while (scanner.peek() == '[' || scanner.peek() == '.') {
            Object key = subscript(depth);
            value = value instanceof LuaTable table ? table.get(key) : NIL;
        }
        if (value.equals(NIL)) {
            throw scanner.error(start, "this refers to a value that was never set");
        }
        charge(value, start, depth);
        return value;
    }

    private Object variable(String name, int start) throws BadInputException {
        Object value = assigned.containsKey(name) ? assigned.get(name) : variables.apply(name);
        if (value == null) {
            throw scanner.error(start, "expected data, found '" + name + "'; code in a file is never run");
        }
        return value;
    }

    /** A shared value is written out in full at each use, so it counts against the limits at each use. */
    private void charge(Object value, int start, int depth) throws BadInputException {
        repeatsLeft -= value instanceof String text ? text.length() + 2 : 8;
        if (depth > Limits.NESTING) {
            throw tooDeep(start);
        } else if (repeatsLeft < 0) {
            throw scanner.error(start, "references repeat more than " + REPEATED_FILES + " times the file's size");
        }
        if (value instanceof LuaTable table) {
            for (int place = 0; place < table.size(); place++) {
                charge(table.keyAt(place), start, depth + 1);
                charge(table.valueAt(place), start, depth + 1);
            }
        }
    }

    private LuaTable table(int depth) throws BadInputException {
        scanner.expect('{');
        LuaTable table = new LuaTable();
        double next = 1;
        while (!scanner.accept('}')) {
            int c = scanner.peek();
            if (c == '[') {
                Object key = subscript(depth);
                scanner.expect('=');
                table.put(key, value(depth + 1));
            } else if (LuaScanner.isLetter(c)) {
                int start = scanner.position();
                String name = scanner.name();
                if (scanner.accept('=')) {
                    table.put(name, value(depth + 1));
                } else {
                    table.put(next++, named(name, start, depth + 1));
                }
            } else {
                table.put(next++, value(depth + 1));
            }
            endField();
        }
        return table;
    }

    void endField() throws BadInputException {
        if (!scanner.accept(',') && !scanner.accept(';') && scanner.peek() != '}') {
            throw scanner.expected("',' or '}'");
        }
    }

    private BadInputException tooDeep(int position) {
        return scanner.error(position, "tables are nested past the limit of " + Limits.NESTING + " levels");
    }
}
