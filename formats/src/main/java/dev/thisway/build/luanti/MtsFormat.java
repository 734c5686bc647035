package dev.thisway.build.luanti;

import dev.thisway.build.BuildOption;
import dev.thisway.build.spi.Format;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Luanti's schematics. A header holds the size, each layer's probability and the node names. One zlib stream follows,
 * with every cell's name index, then every param1, then every param2. Numbers are big-endian.
 */
final class MtsFormat implements Format {
    /** "MTSM". */
    static final int SIGNATURE = 0x4D54534D;

    /** The newest version, and the one that is written. */
    static final int VERSION = 4;

    static final String EXTENSION = ".mts";

    /** Cells are read and written this many at a time. */
    static final int CHUNK = 1 << 12;

    @Override
    public List<String> endings() {
        return List.of(EXTENSION);
    }

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && ByteBuffer.wrap(head).getInt() == SIGNATURE;
    }

    @Override
    public LuantiBuild open(Path file, List<BuildOption> options) throws IOException {
        return new MtsReader(file, Limits.read(file)).read(options).readFrom(file);
    }
}
