package dev.thisway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard output that reports a full disk or a closed pipe, which Java's own keeps to itself. */
final class StandardOutput extends Writer {
    private static final int FILE_TYPE = 0xf000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private final PrintWriter out;
    private final boolean isWatched;

    /** @param isWatched whether it is a terminal; a pipe or a file gets a table's cells as they are */
    StandardOutput(PrintWriter out, boolean isWatched) {
        this.isWatched = isWatched;
        this.out = out;
    }

    /** Java has a console only if the input is a terminal too, so this asks the system whether the output is a device. */
    static boolean mayBeTerminal() {
        try {
            Path output = Path.of("/dev/stdout");
            int type = (Integer) Files.getAttribute(output, "unix:mode") & FILE_TYPE;
            return type == CHARACTER_DEVICE && !Files.isSameFile(output, Path.of("/dev/null"));
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException cannotTell) {
            return true;
        }
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
        if (isWatched) {
            out.write(Terminal.safe(new String(text, start, length).replace("\r\n", "\n"), "\n\t"));
        } else {
            out.write(text, start, length);
        }
        flush();
    }

    @Override
    public void flush() throws IOException {
        check(out);
    }

    /** Flushes, and throws if anything was lost. */
    static void check(PrintWriter out) throws IOException {
        if (out.checkError() || System.out.checkError()) {
            throw new IOException("standard output was closed or is full");
        }
    }

    @Override
    public void close() {}
}
