package dev.thisway.build.roblox.tree;

/** A new value for a property that is not made of numbers. */
public sealed interface Replacement {
    /** A string, a blob or an asset's address. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Text(byte[] bytes) implements Replacement {}

    /** What the file has for a property of an instance of the same class. */
    record Saved(String property, int row) implements Replacement {}
}
