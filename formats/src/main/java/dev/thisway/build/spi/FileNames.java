package dev.thisway.build.spi;

import java.nio.file.Path;
import java.util.Locale;

/** The two parts of a file's name. */
public final class FileNames {
    private FileNames() {}

    /** Returns the name without its last ending. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** Returns the last ending as it is spelled, with its dot, or nothing. */
    public static String ending(Path file) {
        return String.valueOf(file.getFileName()).substring(stem(file).length());
    }

    /** Returns the last ending in lower case, for comparing. */
    public static String extension(Path file) {
        return ending(file).toLowerCase(Locale.ROOT);
    }
}
