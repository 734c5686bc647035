package dev.thisway.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CompassTest {
    private static final List<Compass> ALL = List.of(Compass.Y_UP_Z_NORTH, Compass.Y_UP_Z_SOUTH, Compass.Z_UP_Y_NORTH);

    @Test
    void movesByTheWorldLookTheSameInEveryGame() {
        for (Compass compass : ALL) {
            Orientation turn = Moves.cw(WorldAxis.UP_DOWN).toOrientation(compass);
            assertThat(turn.apply(compass.north())).isEqualTo(compass.east());
            Orientation mirror = Moves.mirror(WorldAxis.NORTH_SOUTH).toOrientation(compass);
            assertThat(mirror.apply(compass.north())).isEqualTo(compass.north().opposite());
        }
    }

    @Test
    void handsSwapWhereEastIsNoLongerClockwiseOfNorth() {
        for (Compass compass : ALL) {
            Orientation quarter = Moves.cw(WorldAxis.UP_DOWN).toOrientation(compass);
            assertThat(Orientation.all().stream().filter(compass::isUpright)).hasSize(8);
            assertThat(Orientation.all().stream().filter(compass::isTipped)).hasSize(32);
            for (Orientation turn : Orientation.all()) {
                boolean isCounterClockwise = quarter.apply(turn.apply(compass.east())) == turn.apply(compass.north());
                assertThat(compass.swapsHands(turn)).isEqualTo(isCounterClockwise);
            }
        }
    }
}
