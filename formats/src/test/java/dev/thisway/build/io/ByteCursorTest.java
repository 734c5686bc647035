package dev.thisway.build.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ByteCursorTest {
    private static final ByteCursor.Subject FILE = ByteCursor.Subject.file(Path.of("a"));

    private static List<ByteCursor> everyKind(byte[] data, ByteOrder order) {
        return List.of(
                new ByteCursor(data, order, FILE),
                new ByteCursor(new ByteArrayInputStream(data), data.length, order, FILE),
                new ByteCursor(new ByteArrayInputStream(data), ByteCursor.UNKNOWN_SIZE, order, FILE));
    }

    @Test
    void readsWhatAByteBufferReads() throws BadInputException {
        Random random = new Random(1);
        byte[] data = new byte[3_000_000];
        random.nextBytes(data);
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            for (ByteCursor in : everyKind(data, order)) {
                ByteBuffer expected = ByteBuffer.wrap(data).order(order);
                for (int length = 1; length < 1_000_000; length *= 3) {
                    int start = expected.position();
                    in.mark();
                    assertThat(in.unsignedByte()).isEqualTo(Byte.toUnsignedInt(expected.get()));
                    assertThat(in.unsignedShort()).isEqualTo(Short.toUnsignedInt(expected.getShort()));
                    assertThat(in.unsignedInt()).isEqualTo(Integer.toUnsignedLong(expected.getInt()));
                    assertThat(in.longInteger()).isEqualTo(expected.getLong());
                    in.take(length);
                    int end = expected.position() + length;
                    assertThat(in.sinceMark()).isEqualTo(Arrays.copyOfRange(data, start, end));
                    assertThat(in.isAtEnd()).isFalse();
                    assertThat(in.bytes(2L * length)).isEqualTo(Arrays.copyOfRange(data, end, end + 2 * length));
                    expected.position(end + 2 * length);
                    assertThat(in.position()).isEqualTo(expected.position());
                }
                in.take(expected.remaining());
                assertThat(in.isAtEnd()).isTrue();
            }
        }
    }

    @Test
    void aLengthThatTheDataDoesNotBearOutIsRefusedWithItsPart() {
        for (ByteCursor in : everyKind(new byte[10], ByteOrder.BIG_ENDIAN)) {
            assertThatThrownBy(() -> in.within("names").bytes(1_900_000_000))
                    .hasMessageStartingWith("a: the file is cut short in its names: ")
                    .hasMessageContaining(" 10");
        }
    }
}
