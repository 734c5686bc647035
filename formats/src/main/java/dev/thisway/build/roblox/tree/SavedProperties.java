package dev.thisway.build.roblox.tree;

import dev.thisway.build.BadInputException;

/** The properties of one class as an encoding holds them. Each is decoded only when it is asked for. */
public interface SavedProperties {
    /** One property's bytes, row by row. */
    @FunctionalInterface
    interface Strings {
        byte[] get(int row) throws BadInputException;
    }

    /** Returns whether any instance has the property. */
    boolean has(String property);

    Column numbers(String property, ValueType type) throws BadInputException;

    /** Returns the instance that each row refers to, or {@link Tree#NONE}. */
    int[] references(String property) throws BadInputException;

    /** Returns each row's string, blob or asset address, which is empty where there is none. */
    Strings strings(String property) throws BadInputException;
}
