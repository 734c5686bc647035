package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.cube.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VarintCodecTest {
    private static final int[] IDS = {0, 127, 128, 300, 16_384};
    private static final List<String> SPELLED = List.of("00", "7f", "8001", "ac02", "808001");

    private static VarintCodec codec(String hex, Layout layout) {
        int[] numbers = new int[16_385];
        Arrays.fill(numbers, -1);
        IntStream.range(0, IDS.length).forEach(number -> numbers[IDS[number]] = number);
        return new VarintCodec(HexFormat.of().parseHex(hex), layout, numbers, "Data");
    }

    @Test
    void runsOfShortAndLongIdsAreReadAndWritten() throws IOException {
        Random random = new Random(1);
        List<Integer> cells = new ArrayList<>();
        StringBuilder hex = new StringBuilder();
        while (cells.size() < 30_000) {
            int number = random.nextInt(IDS.length);
            int length = 1 + random.nextInt(1 << random.nextInt(13));
            cells.addAll(Collections.nCopies(length, number));
            hex.append(SPELLED.get(number).repeat(length));
        }
        Layout layout = BuildTurn.layoutOf(new Size(cells.size(), 1, 1));
        Blocks<String> blocks =
                new Blocks<>(layout, SPELLED, codec(hex.toString(), layout).decode());
        assertThat(IntStream.range(0, cells.size()).mapToObj(blocks::numberAt).toList())
                .isEqualTo(cells);

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        VarintCodec.encode(blocks, IDS, out);
        assertThat(HexFormat.of().formatHex(out.toByteArray())).isEqualTo(hex.toString());
    }

    @Test
    void aRunOfAnIdThatThePaletteLacksIsAnError() {
        Layout layout = BuildTurn.layoutOf(new Size(300, 1, 1));
        assertThatThrownBy(codec("00".repeat(100) + "05".repeat(200), layout)::decode)
                .hasMessage("Data has index 5 at (100, 0, 0), outside the palette");
    }
}
