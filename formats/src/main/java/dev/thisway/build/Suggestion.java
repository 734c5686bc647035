package dev.thisway.build;

/**
 * An option that would help. A command spells it as a flag, and a program gives the {@link BuildOption} of that name.
 *
 * @param option its name, such as {@code only}
 * @param value what to give it, or a placeholder in capitals, or empty if it takes nothing
 */
public record Suggestion(String option, String value) {
    @Override
    public String toString() {
        return "the option " + option + (value.isEmpty() ? "" : " = " + value);
    }
}
