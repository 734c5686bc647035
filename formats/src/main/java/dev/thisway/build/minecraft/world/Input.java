package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.nbt.NbtFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a world's files. That goes on while the result is written, so a failure must say which of the two it is in. */
final class Input {
    private Input() {}

    static SeekableByteChannel open(Path file) throws BadInputException {
        try {
            return Files.newByteChannel(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Reads a file that is parsed whole. One past the limit is a {@link MalformedException}. */
    static byte[] readAll(Path file) throws BadInputException {
        try {
            ChunkCodec.checkSize(Files.size(file));
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(ChunkCodec.MOST_BYTES);
                ChunkCodec.checkSize(bytes.length);
                return bytes;
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Reads a file of tags. Damage is a {@link MalformedException}. */
    static NbtFile readTags(Path file) throws BadInputException {
        return NbtFile.read(readAll(file), ByteOrder.BIG_ENDIAN, ChunkCodec::damage);
    }

    static void copy(Path file, OutputStream out) throws IOException {
        try (InputStream in = stream(file)) {
            in.transferTo(out);
        }
    }

    private static InputStream stream(Path file) throws BadInputException {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    static BadInputException unreadable(Path file, IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return new BadInputException(file, "permission denied");
        } else if (failure instanceof NoSuchFileException) {
            return new BadInputException(file, "it vanished while the world was read; close the game first");
        }
        return ByteCursor.unreadable(failure, ByteCursor.Subject.file(file));
    }
}
