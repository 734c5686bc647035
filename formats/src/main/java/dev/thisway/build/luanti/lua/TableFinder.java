package dev.thisway.build.luanti.lua;

import dev.thisway.build.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the table constructors that have certain keys, anywhere in a Lua source. The code around them is not run and
 * hardly parsed: it is only followed far enough to know which variables hold plain data.
 */
public final class TableFinder {
    /** Any other word after a value starts a new statement. */
    private static final Set<String> OPERATOR_WORDS = Set.of("and", "or");

    /** In bytes. Looking further ahead for each variable would be slow. */
    private static final int LONGEST_SUBSCRIPT = 200;

    private final LuaScanner scanner;
    private final Set<String> keys;
    private final Constants constants = new Constants();
    private final LuaParser parser;

    /** For each open brace, where the value of each key starts. A block or another bracket has no keys. */
    private final Deque<Bracket> open = new ArrayDeque<>();

    private final List<String> loopVariables = new ArrayList<>();

    /** The first change to a table in use. It is thrown last, so that a folder's listing still sees the tables. */
    private @Nullable BadInputException change;

    private record Bracket(boolean isBlock, boolean isTable, Map<String, Integer> fields) {}

    /** Takes each table that is found, while the variables that it may refer to are in scope. */
    @FunctionalInterface
    public interface Receiver {
        void accept(FoundTable table) throws BadInputException;
    }

    public TableFinder(LuaScanner scanner, Set<String> keys) {
        this.keys = keys;
        this.scanner = scanner;
        this.parser = new LuaParser(scanner, constants::use);
    }

    public void find(Receiver receiver) throws BadInputException {
        int previous = LuaScanner.END;
        for (int c = scanner.peek(); c != LuaScanner.END; c = scanner.peek()) {
            int start = scanner.position();
            if (LuaScanner.isLetter(c)) {
                readWord(scanner.name(), start, previous);
            } else if (c == '"' || c == '\'') {
                scanner.string();
            } else if (c != '[' || !(scanner.skipLongBracket() || readQuotedKey(start))) {
                Bracket closed = readSymbol(c, start);
                if (closed != null && closed.fields.keySet().containsAll(keys)) {
                    receiver.accept(new FoundTable(scanner, parser, closed.fields));
                    scanner.moveTo(start + 1);
                }
            }
            previous = c;
        }
        if (!open.isEmpty()) {
            throw scanner.expected(open.getFirst().isBlock ? "'end'" : "a closing bracket");
        }
        if (change != null) {
            throw change;
        }
    }

    /** Returns the bracket that the symbol closes, if any. */
    private @Nullable Bracket readSymbol(int c, int start) {
        scanner.moveTo(start + 1);
        if (c == '{' || c == '(' || c == '[') {
            open.push(new Bracket(false, c == '{', new HashMap<>()));
        } else if (c == '}' || c == ')' || c == ']') {
            return open.poll();
        } else if (c == '.' && scanner.byteAt(start + 1) == '.') {
            scanner.moveTo(start + 2);
        } else if (c == '.' || c == ':' || LuaScanner.isDigit(c)) {
            // What follows is a field's name or the rest of a number, and no variable.
            int end = start + 1;
            while (LuaScanner.isLetter(scanner.byteAt(end)) || LuaScanner.isDigit(scanner.byteAt(end))) {
                end++;
            }
            scanner.moveTo(end);
        }
        return null;
    }

    private boolean readQuotedKey(int start) throws BadInputException {
        scanner.expect('[');
        if (isInTable() && (scanner.peek() == '"' || scanner.peek() == '\'')) {
            String key = scanner.string();
            if (scanner.accept(']') && acceptAssignment()) {
                open.getFirst().fields.put(key, scanner.position());
                return true;
            }
        }
        scanner.moveTo(start);
        return false;
    }

    private boolean isInTable() {
        return !open.isEmpty() && open.getFirst().isTable;
    }

    private void readWord(String word, int start, int previous) throws BadInputException {
        switch (word) {
            case "local" -> readLocal();
            case "function" -> readFunctionHead();
            case "for" -> loopVariables.addAll(names());
            case "do", "then", "repeat" -> openBlock();
            case "end", "until", "elseif" -> closeBlock();
            case "else" -> {
                closeBlock();
                openBlock();
            }
            default -> {
                if (isInTable() && acceptAssignment()) {
                    open.getFirst().fields.put(word, scanner.position());
                } else if (open.isEmpty() || open.getFirst().isBlock) {
                    readAssignmentTo(word, start, previous == ',');
                }
            }
        }
    }

    private void openBlock() {
        open.push(new Bracket(true, false, Map.of()));
        constants.openBlock();
        loopVariables.forEach(name -> constants.declare(name, null));
        loopVariables.clear();
    }

    private void closeBlock() {
        open.poll();
        constants.closeBlock();
    }

    private void readFunctionHead() throws BadInputException {
        while (scanner.peek() != '(' && scanner.peek() != LuaScanner.END) {
            scanner.moveTo(scanner.position() + 1);
        }
        scanner.expect('(');
        openBlock();
        names().forEach(name -> constants.declare(name, null));
        open.push(new Bracket(false, false, Map.of()));
    }

    private void readLocal() throws BadInputException {
        int start = scanner.position();
        List<String> names = names();
        if (names.contains("function")) {
            scanner.moveTo(start);
            return;
        }
        Object value = names.size() == 1 && acceptAssignment() ? dataAhead() : null;
        names.forEach(name -> constants.declare(name, value));
    }

    /** Follows what may be an assignment to a variable, or to one of its fields. */
    private void readAssignmentTo(String name, int start, boolean followsComma) throws BadInputException {
        int afterName = scanner.end();
        if (constants.isOutermost() && !followsComma && acceptAssignment()) {
            constants.declare(name, dataAhead());
            return;
        }
        List<String> fields = fieldsAhead();
        boolean isAssigned = acceptAssignment();
        boolean setsField = isAssigned && !fields.isEmpty();
        boolean changesFoundTable =
                setsField && keys.contains(fields.get(0)) && keys.stream().allMatch(key -> constants.hasKey(name, key));
        // A long subscript or a list of names may end in an assignment too.
        boolean mayChange = isAssigned || scanner.peek() == '[' || scanner.peek() == ',';
        boolean wasReliedOn = mayChange && constants.forget(name);
        if (change == null && (changesFoundTable || (wasReliedOn && setsField))) {
            change = scanner.error(start, "code changes '" + name + "' after it is used; code in a file is never run");
        }
        scanner.moveTo(afterName);
    }

    /** Takes the fields that follow a variable. One that is given by a subscript has an empty name. */
    private List<String> fieldsAhead() throws BadInputException {
        List<String> fields = new ArrayList<>();
        while (true) {
            if (scanner.accept('.') && LuaScanner.isLetter(scanner.peek())) {
                fields.add(scanner.name());
            } else if (scanner.peek() == '[' && skipSubscript()) {
                fields.add("");
            } else {
                return fields;
            }
        }
    }

    private boolean skipSubscript() {
        int start = scanner.position();
        int depth = 0;
        for (int at = start; at < start + LONGEST_SUBSCRIPT; at++) {
            if (scanner.byteAt(at) == '[') {
                depth++;
            } else if (scanner.byteAt(at) == ']') {
                depth--;
            }
            if (depth == 0) {
                scanner.moveTo(at + 1);
                return true;
            }
        }
        return false;
    }

    private List<String> names() throws BadInputException {
        List<String> names = new ArrayList<>();
        while (LuaScanner.isLetter(scanner.peek())) {
            names.add(scanner.name());
            if (!scanner.accept(',')) {
                break;
            }
        }
        return names;
    }

    private boolean acceptAssignment() {
        return scanner.peek() == '=' && scanner.byteAt(scanner.position() + 1) != '=' && scanner.accept('=');
    }

    /** Returns the value that starts here if it is plain data, or else null. Nothing is taken. */
    private @Nullable Object dataAhead() {
        int start = scanner.position();
        try {
            Object value = parser.value(0);
            int next = scanner.peek();
            boolean endsHere = LuaScanner.isLetter(next)
                    ? !OPERATOR_WORDS.contains(scanner.name())
                    : next == ';' || next == LuaScanner.END;
            return endsHere ? value : null;
        } catch (BadInputException code) {
            return null;
        } finally {
            scanner.moveTo(start);
        }
    }
}
