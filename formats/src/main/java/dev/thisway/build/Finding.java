package dev.thisway.build;

/**
 * Things of one name that are not exact for one reason.
 *
 * @param subject a block's name, an asset or a property
 * @param first where the first of them is in the input
 */
public record Finding(Cause cause, String subject, long count, Place first) {
    /** Returns the mod or namespace in a name such as {@code doors:door_wood_a}, or the whole name if it has none. */
    public String mod() {
        int colon = subject.indexOf(':');
        return colon > 0 && !subject.startsWith("//", colon + 1) ? subject.substring(0, colon) : subject;
    }
}
