package dev.thisway.build.roblox.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.roblox.RobloxBuild;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.util.HexFormat;
import java.util.zip.DataFormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZstdTest {
    /** A frame that states no size, has a window of so many bits, and repeats the byte 7 five times. */
    private static byte[] frame(int windowBits) {
        return HexFormat.of().parseHex("28b52ffd00" + "%02x".formatted((windowBits - 10) << 3) + "2b000007");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 24, 30})
    void aWindowOfAnyUsefulSizeIsRead(int bits) throws DataFormatException {
        byte[] frame = frame(bits);
        assertThat(Zstd.unpack(frame, 0, frame.length, 5)).containsExactly(7, 7, 7, 7, 7);
    }

    @Test
    void everyCutOfAFrameIsRefused() {
        byte[] frame = frame(10);
        for (int length = 0; length < frame.length; length++) {
            int kept = length;
            assertThatThrownBy(() -> Zstd.unpack(frame, 0, kept, 5)).isInstanceOf(DataFormatException.class);
        }
    }

    @Test
    void aModelFromAStreamingCompressorOpens() throws IOException {
        assertThat(RobloxBuild.open(Shared.path("cases/roblox/zstd-window.rbxm"))
                        .parts())
                .hasSize(1);
    }
}
