package dev.thisway.build.roblox.binary;

import static org.assertj.core.api.Assertions.assertThat;

import io.airlift.compress.zstd.ZstdCompressor;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The codec without Unsafe does what the original does, also where its words overhang an array. */
class ZstdTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 16, 256})
    void writesTheOriginalsBytesAndReadsThemBack(int symbols) throws DataFormatException {
        Random random = new Random(symbols);
        IntStream large = IntStream.of(131_071, 131_072, 131_073, Compression.TRUSTED_BYTES + 1);
        for (int size : IntStream.concat(IntStream.range(0, 1200), large).toArray()) {
            byte[] plain = withRepeats(size, symbols, random);
            ZstdCompressor original = new ZstdCompressor();
            byte[] room = new byte[original.maxCompressedLength(size)];
            byte[] packed = Arrays.copyOf(room, original.compress(plain, 0, size, room, 0, room.length));

            assertThat(Arrays.mismatch(Zstd.pack(plain), packed))
                    .as("packing %d", size)
                    .isEqualTo(-1);
            assertThat(Arrays.mismatch(Zstd.unpack(packed, 0, packed.length, size), plain))
                    .as("unpacking %d", size)
                    .isEqualTo(-1);
        }
    }

    private static byte[] withRepeats(int size, int symbols, Random random) {
        byte[] bytes = new byte[size];
        for (int at = 0; at < size; ) {
            int back = random.nextBoolean() ? random.nextInt(at + 1) : 0;
            for (int end = Math.min(size, at + 1 + random.nextInt(40)); at < end; at++) {
                bytes[at] = back == 0 ? (byte) random.nextInt(symbols) : bytes[at - back];
            }
        }
        return bytes;
    }
}
