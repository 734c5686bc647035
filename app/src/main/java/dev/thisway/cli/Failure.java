package dev.thisway.cli;

import dev.thisway.build.BadInputException;
import dev.thisway.build.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Something that went wrong, as a plain message and an exit code. */
record Failure(int exitCode, String message) {
    static final int BAD_INPUT = 1;
    static final int WRONG_USAGE = 2;
    static final int REFUSED = 3;

    private static final String LOCALE_REMEDY = " in the current locale; set LC_ALL=C.UTF-8";

    /** Explains a problem that arose over a file, or over none if its name is empty. */
    static Failure of(Throwable problem, String file) {
        String about = file.isEmpty() ? "" : file + ": ";
        Throwable cause = problem.getCause();
        // Memory can run out on another thread, or while a class is loaded.
        if (cause != null && (problem instanceof UncheckedIOException || isOutOfMemory(cause))) {
            return of(cause, file);
        } else if (problem instanceof UsageException wrong) {
            return new Failure(WRONG_USAGE, about + Flags.explain(wrong));
        } else if (problem instanceof NoSuchFileException missing) {
            return new Failure(BAD_INPUT, missing.getFile() + ": " + whyMissing());
        } else if (problem instanceof AccessDeniedException denied) {
            return new Failure(BAD_INPUT, denied.getFile() + ": permission denied");
        } else if (problem instanceof FileAlreadyExistsException exists) {
            String remedy = exists.getReason() == null
                    ? "--force replaces it"
                    : exists.getReason() + ", and --force deletes it";
            return new Failure(BAD_INPUT, exists.getFile() + ": already exists; " + remedy);
        } else if (problem instanceof InvalidPathException name) {
            return new Failure(BAD_INPUT, name.getInput() + ": " + whyInvalid(name));
        } else if (problem instanceof BadInputException || problem instanceof FileSystemException) {
            return new Failure(BAD_INPUT, String.valueOf(problem.getMessage()));
        } else if (problem instanceof IOException) {
            return new Failure(BAD_INPUT, about + problem.getMessage());
        } else if (problem instanceof OutOfMemoryError) {
            return new Failure(BAD_INPUT, about + lackOfMemory());
        }
        return new Failure(BAD_INPUT, about + "this is a fault in thisway, please report it: " + problem);
    }

    static boolean isOutOfMemory(Throwable problem) {
        Throwable cause = problem.getCause();
        return problem instanceof OutOfMemoryError || (cause != null && isOutOfMemory(cause));
    }

    private static String whyMissing() {
        return fitsLocale(System.getProperty("user.dir"))
                ? "no such file or folder"
                : "Java cannot spell the working folder's name" + LOCALE_REMEDY;
    }

    private static String whyInvalid(InvalidPathException name) {
        return fitsLocale(name.getInput())
                ? "no file can have that name: " + name.getReason()
                : "Java cannot spell this name" + LOCALE_REMEDY;
    }

    /** On Linux, Java spells file names in the locale's character set, which in the C locale has no accents. */
    private static boolean fitsLocale(String name) {
        return !System.getProperty("os.name").equals("Linux")
                || Charset.forName(System.getProperty("native.encoding"))
                        .newEncoder()
                        .canEncode(name);
    }

    private static String lackOfMemory() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        long moreGigabytes = Math.max(4, 2 * ((megabytes + 1023) >> 10));
        return "not enough memory: Java may use " + megabytes + " MB; give it more, as in THISWAY_JAVA_OPTS=-Xmx"
                + moreGigabytes + "g, or work on it in parts";
    }

    /** Returns the code for a run with two results: bad input outranks wrong usage, which outranks a refusal. */
    static int worse(int code, int other) {
        return code == 0 || other == 0 ? code + other : Math.min(code, other);
    }

    /** Prints the message and returns the exit code. */
    int print(PrintWriter err) {
        err.println("thisway: " + Terminal.safe(message));
        return exitCode;
    }
}
