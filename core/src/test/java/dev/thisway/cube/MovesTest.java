package dev.thisway.cube;

import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static dev.thisway.cube.Compass.Y_UP_Z_NORTH;
import static dev.thisway.cube.Compass.Y_UP_Z_SOUTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class MovesTest {
    private static final List<Compass> COMPASSES = List.of(Y_UP_Z_NORTH, Y_UP_Z_SOUTH, Compass.Z_UP_Y_NORTH);

    @Test
    void clockwiseFromAboveTakesNorthToEastInEveryGame() {
        for (Compass compass : COMPASSES) {
            Orientation turn = Moves.cw(compass.up().axis()).toOrientation(compass);
            assertThat(compass.nameOf(turn.apply(compass.north()))).isEqualTo("east");
            assertThat(compass.nameOf(turn.apply(compass.east()))).isEqualTo("south");
        }
    }

    @Test
    void clockwiseIsPositiveOnlyInLeftHandedGames() {
        for (Axis axis : Axis.values()) {
            assertThat(Moves.cw(axis).toOrientation(Y_UP_Z_NORTH)).isEqualTo(Orientation.quarterTurns(axis, 1));
            assertThat(Moves.cw(axis).toOrientation(Y_UP_Z_SOUTH)).isEqualTo(Orientation.quarterTurns(axis, -1));
            assertThat(Moves.ccw(axis, 450).toOrientation(Y_UP_Z_NORTH)).isEqualTo(Orientation.quarterTurns(axis, 3));
        }
    }

    @Test
    void stepsApplyFirstToLast() {
        assertThat(Moves.cw(Y).thenMirror(X).toOrientation(Y_UP_Z_NORTH)).hasToString("[-z +y -x]");
        assertThat(Moves.mirror(X).thenCw(Y).toOrientation(Y_UP_Z_NORTH)).hasToString("[+z +y +x]");
    }

    @Test
    void everyOrientationHasMoves() {
        for (Compass compass : COMPASSES) {
            for (Orientation o : Orientation.all()) {
                assertThat(Moves.of(o, compass).toOrientation(compass)).isEqualTo(o);
            }
        }
    }

    @Test
    void blocksCannotBeShifted() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Moves.cw(Y).thenShift(-1, 0.5, -0.0).toOrientation(Y_UP_Z_NORTH))
                .withMessageEndingWith("no position to shift; got move -1,0.5,0");
        assertThatIllegalArgumentException().isThrownBy(() -> Moves.shift(0, Double.NaN, 0));
    }

    @Test
    void blocksTakeOnlyQuarterTurns() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Moves.ccw(Y, 22.5).toOrientation(Y_UP_Z_NORTH))
                .withMessage("blocks turn by multiples of 90 degrees, got ccw y:22.5");
        assertThatIllegalArgumentException().isThrownBy(() -> Moves.cw(Y, Double.NaN));
    }
}
