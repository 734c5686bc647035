package dev.thisway.build.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lengths lie on both sides of where reading moves to another thread, and of the ends of its chunks. */
class ZlibInputTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1000, 100_000, 1 << 18, (1 << 18) + 1, 3 << 20})
    void readsWhatTheJdkWroteAndNoticesDamage(int length) throws IOException {
        byte[] data = new byte[length];
        new SplittableRandom(length).nextBytes(data);
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(stream)) {
            out.write(data);
        }
        byte[] packed = stream.toByteArray();
        assertThat(Arrays.mismatch(inflated(packed), data)).isEqualTo(-1);
        assertThat(Arrays.mismatch(inflated(Arrays.copyOf(packed, packed.length + 9)), data))
                .isEqualTo(-1);

        for (int cut : new int[] {1, packed.length / 2, packed.length - 1}) {
            assertThatThrownBy(() -> inflated(Arrays.copyOf(packed, cut))).isInstanceOf(EOFException.class);
        }
        for (int at : new int[] {0, 1, packed.length - 1}) {
            byte[] damaged = packed.clone();
            damaged[at] ^= 1;
            assertThatThrownBy(() -> inflated(damaged)).isInstanceOf(ZipException.class);
        }
    }

    private static byte[] inflated(byte[] packed) throws IOException {
        try (ZlibInput in = ZlibInput.of(ByteBuffer.wrap(packed))) {
            byte[] data = in.readAllBytes();
            assertThat(in.isAtEnd()).isTrue();
            return data;
        }
    }
}
