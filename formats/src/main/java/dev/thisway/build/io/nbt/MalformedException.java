package dev.thisway.build.io.nbt;

/** Tags are not as their format demands. Whoever knows the file's name passes the message on. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MalformedException(String problem) {
        super(problem);
    }
}
