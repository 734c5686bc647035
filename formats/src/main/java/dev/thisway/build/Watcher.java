package dev.thisway.build;

/** Is told how far a long turn has come. Every game takes it, and those that stream a build call it. */
@FunctionalInterface
public interface Watcher extends BuildOption {
    /** Takes a share from 0 to 1, on any thread. It starts again each time that a build is read through. */
    void hasDone(double share);
}
