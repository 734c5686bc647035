package dev.thisway.build;

/** Keeps the original, and adds its image beside it in the same file. */
public enum Copy implements BuildOption {
    ONCE,
    /** Adds three images: after the moves, and a further quarter, half and three quarters clockwise from above. */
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
