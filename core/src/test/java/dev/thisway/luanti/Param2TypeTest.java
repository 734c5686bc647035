package dev.thisway.luanti;

import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static dev.thisway.cube.Axis.Z;
import static dev.thisway.cube.Orientation.mirror;
import static dev.thisway.cube.Orientation.quarterTurns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Orientation;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Param2TypeTest {
    private static String facedirsAfter(Orientation turn) {
        return IntStream.range(0, 24)
                .mapToObj(f -> String.valueOf(Param2Type.FACEDIR.turn(f, turn).orElseThrow()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void facedirsTipAndMirror() {
        assertThat(facedirsAfter(quarterTurns(X, 1)))
                .isEqualTo("4 5 6 7 22 23 20 21 0 1 2 3 13 14 15 12 19 16 17 18 10 11 8 9");
        assertThat(facedirsAfter(quarterTurns(Z, 1)))
                .isEqualTo("16 17 18 19 5 6 7 4 11 8 9 10 0 1 2 3 20 21 22 23 12 13 14 15");
        assertThat(facedirsAfter(mirror(X))).isEqualTo("0 3 2 1 4 7 6 5 8 11 10 9 16 19 18 17 12 15 14 13 20 23 22 21");
        assertThat(facedirsAfter(mirror(Y))).isEqualTo("20 23 22 21 6 5 4 7 10 9 8 11 12 15 14 13 16 19 18 17 0 3 2 1");
        assertThat(facedirsAfter(mirror(Z))).isEqualTo("2 1 0 3 10 9 8 11 6 5 4 7 14 13 12 15 18 17 16 19 22 21 20 23");
    }

    @Test
    void wallmountedFollowsItsSupportAndKeepsItsColour() {
        for (Orientation turn : Orientation.all()) {
            for (int param2 = 0; param2 < 256; param2++) {
                int turned = Param2Type.COLOR_WALLMOUNTED.turn(param2, turn).orElseThrow();
                assertThat(Wallmounted.fromParam2(turned).direction())
                        .isEqualTo(turn.apply(Wallmounted.fromParam2(param2).direction()));
                assertThat(turned >> 3).isEqualTo(param2 >> 3);
                assertThat((turned & 7) < 6 || (param2 & 7) >= 6).isTrue();
            }
        }
    }

    /** The engine's own schematic rotation makes these wall values. */
    @Test
    void turnedFloorAndCeilingValuesStayOnFloorAndCeiling() {
        assertThat(Param2Type.WALLMOUNTED.turn(7, quarterTurns(Y, 1))).hasValue(1);
        assertThat(Param2Type.WALLMOUNTED.turn(7, quarterTurns(Y, 2))).hasValue(7);
        assertThat(Param2Type.WALLMOUNTED.turn(6, quarterTurns(Y, 3))).hasValue(0);
    }

    /** The engine's own schematic rotation adds 60 where it should take it away. */
    @Test
    void degrotateTurnsWithTheBuild() {
        for (int p = 0; p < 240; p++) {
            assertThat(Param2Type.DEGROTATE.turn(p, quarterTurns(Y, 1))).hasValue((p + 180) % 240);
            assertThat(Param2Type.DEGROTATE.turn(p, mirror(X))).hasValue((240 - p) % 240);
            assertThat(Param2Type.DEGROTATE.turn(p, mirror(Z))).hasValue((360 - p) % 240);
        }
        assertThat(Param2Type.COLOR_DEGROTATE.turn(0xA0 + 1, quarterTurns(Y, 1)))
                .hasValue(0xA0 + 19);
    }

    @Test
    void uprightTypesHaveNoTippedValue() {
        for (Orientation turn : Orientation.all()) {
            boolean upright = turn.element(Y, Y) == 1;
            assertThat(Param2Type.FOUR_DIR.turn(1, turn).isPresent()).isEqualTo(upright);
            assertThat(Param2Type.DEGROTATE.turn(1, turn).isPresent()).isEqualTo(upright);
            assertThat(Param2Type.NONE.turn(77, turn)).hasValue(77);
        }
    }
}
