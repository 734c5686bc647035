package dev.thisway.build;

/**
 * A reason why something is not exact.
 *
 * @param id the word that allows it, such as {@code doors}
 * @param explanation what happens and, where something helps, what to do: one line of a report
 */
public record Cause(String id, Verdict verdict, String explanation) {}
