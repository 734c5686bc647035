package dev.thisway.build;

/** The file is sound, but the request does not fit it: a move that its game lacks, or a missing or wrong option. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
