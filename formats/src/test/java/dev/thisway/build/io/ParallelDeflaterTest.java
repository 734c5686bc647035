package dev.thisway.build.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelDeflaterTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 32_768, 32_769, 1 << 20, (1 << 20) + 1, 6_000_000})
    void theJdkReadsBothKindsAndWouldNotPackThemMuchTighter(int length) throws IOException {
        byte[] data = new byte[length];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < length; i += 40) {
            Arrays.fill(data, i, Math.min(length, i + 40), (byte) random.nextInt(256));
        }
        ByteArrayOutputStream zlib = new ByteArrayOutputStream();
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        for (OutputStream out : new OutputStream[] {
            ParallelDeflater.zlib(zlib), ParallelDeflater.gzip(gzip), new DeflaterOutputStream(plain)
        }) {
            out.write(data, 0, length / 3);
            out.write(data, length / 3, length - length / 3);
            out.close();
        }
        byte[] fromZlib = new InflaterInputStream(new ByteArrayInputStream(zlib.toByteArray())).readAllBytes();
        byte[] fromGzip = new GZIPInputStream(new ByteArrayInputStream(gzip.toByteArray())).readAllBytes();
        assertThat(Arrays.mismatch(fromZlib, data)).isEqualTo(-1);
        assertThat(Arrays.mismatch(fromGzip, data)).isEqualTo(-1);
        assertThat(zlib.size()).isLessThanOrEqualTo(plain.size() * 101 / 100 + 8);
    }

    @Test
    void blocksThatRepeatOrNearlyDoComeBackAsTheyWere() throws IOException {
        byte[] data = new byte[24 << 19];
        Arrays.fill(data, (byte) 127);
        // The last byte of a block is also in the window of the next.
        for (int at : new int[] {(4 << 19) - 1, (5 << 19) - 1, 9 << 19, (14 << 19) + 77, data.length - 1}) {
            data[at] = 5;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = ParallelDeflater.zlib(packed)) {
            out.write(data);
        }
        byte[] read = new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes();
        assertThat(Arrays.mismatch(read, data)).isEqualTo(-1);
    }
}
