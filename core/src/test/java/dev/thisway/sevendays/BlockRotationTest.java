package dev.thisway.sevendays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.testing.Shared;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BlockRotationTest {
    private static String images(Orientation turn) {
        return BlockRotation.all().stream()
                .map(rotation -> rotation.afterTurn(turn, SymmetryType.LEFT_RIGHT))
                .map(image -> image.map(rotation -> "" + rotation.index()).orElse("-"))
                .collect(Collectors.joining(" "));
    }

    @Test
    void matchesTheMatricesMeasuredOnPrefabs() {
        for (Shared.Row row : Shared.table("sevendays/rotations.csv")) {
            BlockRotation rotation = new BlockRotation(row.integer("index"));
            assertThat(rotation.isDiagonal()).isEqualTo(row.integer("extra_yaw_deg") == 45);
            for (Axis r : Axis.values()) {
                for (Axis c : Axis.values()) {
                    assertThat(rotation.squarePart().element(r, c)).isEqualTo(row.integer("m" + r.index() + c.index()));
                }
            }
        }
    }

    @Test
    void turnsAsTheKnownTablesSay() {
        assertThat(images(Orientation.quarterTurns(Axis.Y, 1)))
                .isEqualTo("1 2 3 0 7 4 5 6 23 20 21 22 11 8 9 10 13 14 15 12 17 18 19 16 25 26 27 24");
        assertThat(images(Orientation.quarterTurns(Axis.X, 1)))
                .isEqualTo("10 11 8 9 18 19 16 17 4 5 6 7 15 12 13 14 0 1 2 3 21 22 23 20 - - - -");
        assertThat(images(Orientation.quarterTurns(Axis.Z, 1)))
                .isEqualTo("12 13 14 15 20 21 22 23 9 10 11 8 4 5 6 7 19 16 17 18 0 1 2 3 - - - -");
        assertThat(images(Orientation.mirror(Axis.X)))
                .isEqualTo("0 3 2 1 4 7 6 5 8 11 10 9 20 23 22 21 16 19 18 17 12 15 14 13 27 26 25 24");
    }

    /** Where a block's own axis points, with diagonals left at their length of root two. */
    private static Cell pointing(BlockRotation rotation, Direction own) {
        Cell square = rotation.squarePart().apply(own).toCell();
        return rotation.isDiagonal() ? new Cell(square.x() + square.z(), square.y(), square.z() - square.x()) : square;
    }

    @Test
    void everyImageIsTheGeometricOneAndNoneIsMissed() {
        for (Orientation turn : Orientation.all()) {
            for (SymmetryType type : SymmetryType.values()) {
                Orientation own = turn.isMirror() ? type.mirror() : Orientation.IDENTITY;
                for (BlockRotation rotation : BlockRotation.all()) {
                    Optional<BlockRotation> expected = BlockRotation.all().stream()
                            .filter(image -> List.of(Direction.values()).stream()
                                    .allMatch(d ->
                                            pointing(image, d).equals(turn.apply(pointing(rotation, own.apply(d))))))
                            .findFirst();
                    assertThat(rotation.afterTurn(turn, type)).isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void spareBitPatternsLookUnturned() {
        assertThat(BlockRotation.fromBits(27).index()).isEqualTo(27);
        for (int bits = 28; bits < 32; bits++) {
            assertThat(BlockRotation.fromBits(bits).index()).isZero();
        }
    }

    @Test
    void refusesWhatIsNoRotation() {
        assertThatIllegalArgumentException().isThrownBy(() -> new BlockRotation(28));
        assertThatIllegalArgumentException().isThrownBy(() -> BlockRotation.from(Orientation.mirror(Axis.X)));
        assertThatIllegalStateException().isThrownBy(() -> new BlockRotation(24).toOrientation());
    }
}
