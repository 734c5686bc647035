package dev.thisway.build.sevendays;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.build.spi.Format;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The prefabs of 7 Days to Die. */
final class PrefabFormat implements Format {
    static final String EXTENSION = ".tts";

    @Override
    public List<String> endings() {
        return List.of(EXTENSION);
    }

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && LittleEndian.view(head).getInt() == TtsHeader.SIGNATURE;
    }

    @Override
    public Path mainFileOf(Path file) {
        return Companion.prefabOf(file).orElse(file);
    }

    /** Returns a {@link Prefab}, or for a version below 13 a build that can only be described. */
    @Override
    public Build open(Path file, List<BuildOption> options) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return read(
                    file,
                    new ByteCursor(stream, Limits.sizeOf(file), ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(file)),
                    options);
        }
    }

    private static Build read(Path file, ByteCursor in, List<BuildOption> options) throws IOException {
        TtsHeader header = TtsHeader.read(file, in);
        if (header.version() < TtsHeader.OLDEST_TURNABLE) {
            byte[] words = in.within("blocks")
                    .bytes((long) Integer.BYTES * header.grid().cellCount());
            return new OldPrefab(file, header, LittleEndian.view(words));
        }
        Tts tts = TtsCodec.read(file, in, header);
        return new Prefab(file, tts, Companions.read(file, tts), options);
    }
}
