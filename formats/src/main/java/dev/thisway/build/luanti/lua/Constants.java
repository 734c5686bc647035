package dev.thisway.build.luanti.lua;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables of a Lua source that are in scope, and the values of those that hold plain data. */
final class Constants {
    private static final class Variable {
        @Nullable
        Object value;
    }

    /** By name, the innermost first. */
    private final Map<String, Deque<Variable>> variables = new HashMap<>();

    /** The names that each open block has declared. */
    private final Deque<List<String>> blocks = new ArrayDeque<>(List.of(new ArrayList<>()));

    /** Several variables may hold one table, so it is the values that are remembered. */
    private final Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());

    void openBlock() {
        blocks.push(new ArrayList<>());
    }

    void closeBlock() {
        if (!isOutermost()) {
            blocks.pop().forEach(name -> named(name).pop());
        }
    }

    boolean isOutermost() {
        return blocks.size() == 1;
    }

    /** Declares a variable, with no value if it is not known. */
    void declare(String name, @Nullable Object value) {
        Variable variable = new Variable();
        variable.value = value;
        named(name).push(variable);
        blocks.getFirst().add(name);
    }

    /** Returns a variable's value, or null if it is not known. */
    @Nullable
    Object use(String name) {
        Variable variable = named(name).peek();
        if (variable == null || variable.value == null) {
            return null;
        }
        used.add(variable.value);
        return variable.value;
    }

    /** Forgets the value of a variable that code may change. Returns whether a table of it had been relied on. */
    boolean forget(String name) {
        Variable variable = named(name).peek();
        if (variable == null) {
            return false;
        }
        boolean wasReliedOn = variable.value instanceof LuaTable table && table.size() > 0 && used.contains(table);
        variable.value = null;
        return wasReliedOn;
    }

    /** Returns whether a variable holds a table that has a key. */
    boolean hasKey(String name, String key) {
        Variable variable = named(name).peek();
        return variable != null && variable.value instanceof LuaTable table && table.get(key) != LuaTable.Nil.NIL;
    }

    private Deque<Variable> named(String name) {
        return variables.computeIfAbsent(name, added -> new ArrayDeque<>());
    }
}
