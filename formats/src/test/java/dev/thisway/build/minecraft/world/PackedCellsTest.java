package dev.thisway.build.minecraft.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedCellsTest {
    private static long[] pack(int[] cells, int width, boolean straddles) {
        BitSet bits = new BitSet();
        int at = 0;
        for (int cell : cells) {
            at += !straddles && at % 64 + width > 64 ? 64 - at % 64 : 0;
            for (int bit = 0; bit < width; bit++) {
                bits.set(at++, ((cell >> bit) & 1) == 1);
            }
        }
        return Arrays.copyOf(bits.toLongArray(), (at + 63) / 64);
    }

    @ParameterizedTest
    @CsvSource({"16,4096,true", "16,4096,false", "16,256,true", "16,256,false", "4,64,false"})
    void everyWidthTurnsInEveryWay(int side, int count, boolean straddles) {
        Random random = new Random(1);
        for (int width = 1; width <= 13; width++) {
            int[] cells = random.ints(count, 0, 1 << width).toArray();
            PackedCells packing = new PackedCells(count, width, straddles);
            long[] words = pack(cells, width, straddles);
            assertThat(IntStream.range(0, count).map(i -> packing.get(words, i)).toArray())
                    .isEqualTo(cells);
            for (Orientation turn : MadeWorld.upright()) {
                int[] expected = new int[count];
                for (int i = 0; i < count; i++) {
                    Cell to = MadeWorld.imageOf(new Cell(i % side, i / side / side, i / side % side), turn);
                    expected[Math.floorMod(to.x(), side) + side * (Math.floorMod(to.z(), side) + side * to.y())] =
                            cells[i];
                }
                assertThat(packing.turn(words, new LayerTurn(turn, side))).isEqualTo(pack(expected, width, straddles));
            }
        }
    }

    @Test
    void aHeightmapsLengthTellsItsWidthOrNothing() {
        assertThat(PackedCells.ofHeights(new long[36], 2230)).contains(new PackedCells(256, 9, true));
        assertThat(PackedCells.ofHeights(new long[37], 2586)).contains(new PackedCells(256, 9, false));
        assertThat(PackedCells.ofHeights(new long[43], 3955)).contains(new PackedCells(256, 10, false));
        assertThat(PackedCells.ofHeights(new long[52], 3955)).isEmpty();
    }
}
