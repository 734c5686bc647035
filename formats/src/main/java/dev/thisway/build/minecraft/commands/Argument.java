package dev.thisway.build.minecraft.commands;

/**
 * One word or argument of a command.
 *
 * @param start where its text begins in the command
 */
record Argument(ArgumentType type, String text, int start) {
    int end() {
        return start + text.length();
    }
}
