package dev.thisway.build.io;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;

/** Numbers as text, through Jackson's routines. Java's own do not print the same digits on every JDK. */
public final class Digits {
    private Digits() {}

    /** Reads what {@link Float#parseFloat} reads. */
    public static float parseFloat(String text) {
        return NumberInput.parseFloat(text, true);
    }

    /** Reads what {@link Double#parseDouble} reads. */
    public static double parseDouble(String text) {
        return NumberInput.parseDouble(text, true);
    }

    /** Returns the shortest text that reads back as the same float. */
    public static String of(float number) {
        return NumberOutput.toString(number, true);
    }

    /** Returns the shortest text that reads back as the same double. */
    public static String of(double number) {
        return NumberOutput.toString(number, true);
    }

    /** Writes a whole number into an array, and returns where it ends. */
    public static int write(long number, byte[] into, int at) {
        return NumberOutput.outputLong(number, into, at);
    }
}
