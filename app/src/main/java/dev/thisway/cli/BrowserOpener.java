package dev.thisway.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Opens a secret address in the user's browser. Other users can read a process's arguments, so the browser is given a
 * private file that leads there.
 */
final class BrowserOpener {
    private BrowserOpener() {}

    /** Tries to. Java's own Desktop class would load the window system, and is missing from small runtimes. */
    static void open(URI address) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        try {
            new ProcessBuilder(opener, fileLeadingTo(address, folder()).toString())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException | InvalidPathException cannotOpen) {
            // The user has been given the address.
        }
    }

    /** A browser that is a snap, as on Ubuntu, can read the home folder and not the temporary one. */
    private static Path folder() {
        Path home = Path.of(System.getProperty("user.home"));
        return Files.isDirectory(home.resolve("snap")) ? home : Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Makes a page that only its owner can read, and that lasts until the run ends. */
    static Path fileLeadingTo(URI address, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "thisway-view-", ".html");
        file.toFile().deleteOnExit();
        return Files.writeString(file, """
                <!doctype html>
                <meta http-equiv="refresh" content="0; url=%1$s">
                <a href="%1$s">Open thisway</a>
                """.formatted(address));
    }
}
