package dev.thisway.build.spi;

import dev.thisway.build.BadInputException;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The sizes past which a file is refused at once. They lie well above real builds. */
public final class Limits {
    /** 1024 x 512 x 1024, or four times 512 cubed. */
    public static final int CELLS = 1 << 29;

    /** A file is read into one array. */
    public static final long FILE_BYTES = 2_000_000_000;

    /** Levels of tables within tables. */
    public static final int NESTING = 200;

    private static final int READ_AT_ONCE = 1 << 18;

    private Limits() {}

    public static void checkCells(Path file, Size size) throws BadInputException {
        Optional<String> problem = problemWith(size);
        if (problem.isPresent()) {
            throw new BadInputException(file, problem.get());
        }
    }

    /** Says what is wrong with a size that is past the limit, for a reader that names the file itself. */
    public static Optional<String> problemWith(Size size) {
        return (double) size.x() * size.y() * size.z() > CELLS
                ? Optional.of("its size, " + size + ", is past the limit of " + CELLS + " cells; save it in parts")
                : Optional.empty();
    }

    /** Reads a whole file that is within the limit. */
    public static byte[] read(Path file) throws IOException {
        int size = (int) sizeOf(file);
        if (size <= READ_AT_ONCE) {
            return Files.readAllBytes(file);
        }
        // That call would hold a second copy of a large file, outside the heap.
        byte[] bytes = new byte[size];
        try (InputStream in = Files.newInputStream(file)) {
            for (int at = 0; at < bytes.length; at += READ_AT_ONCE) {
                int count = Math.min(READ_AT_ONCE, bytes.length - at);
                if (in.readNBytes(bytes, at, count) < count) {
                    throw new BadInputException(file, "it became shorter while it was read");
                }
            }
        }
        return bytes;
    }

    /** Returns the length of a file that is within the limit. */
    public static long sizeOf(Path file) throws IOException {
        long size = Files.size(file);
        if (size > FILE_BYTES) {
            throw new BadInputException(file, "it is past the limit of " + FILE_BYTES + " bytes; save it in parts");
        }
        return size;
    }
}
