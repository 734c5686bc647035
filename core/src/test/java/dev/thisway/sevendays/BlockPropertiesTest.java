package dev.thisway.sevendays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockPropertiesTest {
    @Test
    void fieldsMovedUpWithTheLongerId() {
        int alpha = 5 << 20 | 27 << 15 | 0x7001;
        int current = 5 << 22 | 27 << 16 | 0xF001;
        assertThat(BlockWord.ALPHA.id(alpha)).isEqualTo(0x7001);
        assertThat(BlockWord.CURRENT.id(current)).isEqualTo(0xF001);
        assertThat(BlockWord.ALPHA.rotation(alpha).index()).isEqualTo(27);
        assertThat(BlockWord.CURRENT.rotation(current).index()).isEqualTo(27);
        assertThat(BlockWord.ALPHA.meta(alpha)).isEqualTo(5);
        assertThat(BlockWord.CURRENT.meta(current)).isEqualTo(5);
    }

    @Test
    void settingAFieldKeepsTheOtherBits() {
        assertThat(BlockWord.ALPHA.withRotation(-1, new BlockRotation(0))).isEqualTo(0xFFF07FFF);
        assertThat(BlockWord.CURRENT.withRotation(-1, new BlockRotation(0))).isEqualTo(0xFFE0FFFF);
        assertThat(BlockWord.CURRENT.withMeta(-1, 0)).isEqualTo(0xFC3FFFFF);
        assertThat(BlockWord.ALPHA.withId(-1, 0)).isEqualTo(0xFFFF8000);
        assertThatIllegalArgumentException().isThrownBy(() -> BlockWord.ALPHA.withId(0, 0x8000));
    }

    @ParameterizedTest
    @CsvSource({
        "Basic90, 0x000000F",
        "Headfirst, 0x00000F0",
        "Sideways, 0x0FFFF00",
        "Basic45, 0xF000000",
        "No45, 0x0FFFFFF",
        "Advanced, 0x0FFFFF0",
        "Basic90And45, 0xF00000F",
        "All, 0xFFFFFFF",
        "'basic90, Headfirst', 0x00000FF"
    })
    void readsAllowedRotations(String names, int mask) {
        assertThat(AllowedRotations.parse(names).mask()).isEqualTo(mask);
    }

    @ParameterizedTest
    @CsvSource({"1, 0 1 2 5 4 3", "2, 0 1 5 4 3 2", "3, 0 1 3 2 5 4", "4, 1 0 2 3 4 5"})
    void eachSymmetryExchangesItsFaces(int type, String faces) {
        Orientation mirror = SymmetryType.of(type).mirror();
        assertThat(Stream.of(BlockFace.values())
                        .map(face -> "" + face.afterTurn(mirror).number()))
                .containsExactly(faces.split(" "));
    }

    @Test
    void aMirrorMovesTheAnchorOfAnEvenWidthAlongTheNewX() {
        MultiBlock bed = new MultiBlock(new Size(2, 1, 3));
        assertThat(bed.footprint(Orientation.IDENTITY)).isEqualTo(new Box(new Cell(-1, 0, -1), bed.size()));
        for (Orientation turn : Orientation.all()) {
            for (Orientation before : Orientation.rotations()) {
                Orientation after = before.afterTurn(turn, Orientation.mirror(Axis.X));
                assertThat(bed.anchorShift(before.then(turn), after))
                        .isEqualTo(turn.isMirror() ? after.apply(new Cell(1, 0, 0)) : Cell.ORIGIN);
            }
        }
    }
}
