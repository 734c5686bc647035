package dev.thisway.build.luanti;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.Format;
import dev.thisway.build.Limits;
import dev.thisway.build.Title;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Luanti's schematics. A header holds the size, each layer's probability and the node names. One zlib stream follows,
 * with every cell's name index, then every param1, then every param2. Numbers are big-endian.
 */
public final class MtsFormat implements Format {
    /** "MTSM". */
    static final int SIGNATURE = 0x4D54534D;

    /** The newest version, and the one that is written. */
    static final int VERSION = 4;

    static final String EXTENSION = ".mts";

    /** Cells are read and written this many at a time. A short loop that is called often is compiled soon. */
    static final int CHUNK = 1 << 12;

    public MtsFormat() {}

    @Override
    public Title title() {
        return Title.LUANTI;
    }

    @Override
    public void check(Assumption assumption) {
        NodeCatalog.typeOf(assumption);
    }

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && ByteBuffer.wrap(head).getInt() == SIGNATURE;
    }

    @Override
    public LuantiBuild open(Path file, List<BuildOption> options) throws IOException {
        return new MtsReader(file, Limits.read(file)).read(options).readFrom(file);
    }

    @Override
    public List<Cause> causes() {
        return LuantiCause.all();
    }
}
