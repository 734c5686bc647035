package dev.thisway.cube;

/** What a move goes about or across: a coordinate {@link Axis}, or a {@link WorldAxis}, which suits any game. */
public sealed interface MoveAxis permits Axis, WorldAxis {
    /** Returns which coordinate axis this is in a game. */
    Axis in(Compass compass);
}
