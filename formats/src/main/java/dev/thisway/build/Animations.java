package dev.thisway.build;

/** Leaves a rig as it is, and mirrors its animations left for right. */
public enum Animations implements BuildOption {
    ONLY;

    @Override
    public boolean isPartOfMove() {
        return true;
    }
}
