package dev.thisway.build;

/** Keeps the original, and adds its image beside it in the same file. */
public enum Copy implements BuildOption {
    ONCE,
    /** Adds the image after the moves, if there are any, and that image in each of the three other upright turns. */
    ALL_TURNS;

    @Override
    public boolean isPartOfMove() {
        return true;
    }

    @Override
    public boolean isMove() {
        return this == ALL_TURNS;
    }
}
