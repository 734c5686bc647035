package dev.thisway.build;

import dev.thisway.cube.Size;
import java.io.IOException;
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
        sizeOf(file);
        return Files.readAllBytes(file);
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
