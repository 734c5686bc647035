package dev.thisway.build.roblox.tree;

import dev.thisway.build.BadInputException;
import java.util.Set;

/** The properties of one class as an encoding holds them. Each is decoded only when it is asked for. */
public interface SavedProperties {
    /** One property's bytes, row by row. */
    @FunctionalInterface
    interface Strings {
        byte[] get(int row) throws BadInputException;
    }

    /** Returns whether any instance has the property. */
    boolean has(String property);

    boolean has(String property, int row);

    /** Returns whether a string property is known to be empty in every row. */
    boolean isBlank(String property) throws BadInputException;

    /** Returns the names of those that are saved as vectors, frames or rays. */
    Set<String> spatialProperties();

    NumberColumn numbers(String property, ValueType type) throws BadInputException;

    /** Returns the instance that each row refers to, or {@link InstanceTree#NONE}. */
    int[] references(String property) throws BadInputException;

    /** Returns each row's string, blob or asset address, which is empty where there is none. */
    Strings strings(String property) throws BadInputException;
}
