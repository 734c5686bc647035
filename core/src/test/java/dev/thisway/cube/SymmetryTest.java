package dev.thisway.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Comparator;
import org.junit.jupiter.api.Test;

class SymmetryTest {
    private static final Orientation MIRROR_X = Orientation.mirror(Axis.X);

    @Test
    void generatorsGiveTheWholeGroup() {
        assertThat(Symmetry.UPRIGHT).isEqualTo(Symmetry.where(o -> o.keeps(Direction.POS_Y)));
        Symmetry rotations =
                Symmetry.generatedBy(Orientation.quarterTurns(Axis.X, 1), Orientation.quarterTurns(Axis.Y, 1));
        assertThat(rotations).isEqualTo(Symmetry.where(o -> !o.isMirror()));
        assertThat(rotations.hasMirror()).isFalse();
        assertThat(rotations.and(Symmetry.LEFT_RIGHT)).isEqualTo(Symmetry.NONE);
        assertThat(rotations.or(Symmetry.where(Orientation::isMirror))).isEqualTo(Symmetry.ALL);
    }

    @Test
    void theLeastDisturbingMirrorKeepsTopAndFront() {
        assertThat(Orientation.all().stream().sorted(Comparator.comparingInt(Symmetry::disturbance)))
                .startsWith(Orientation.IDENTITY, MIRROR_X, Orientation.mirror(Axis.Z));
    }

    @Test
    void aMaskHasOnly48Bits() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Symmetry(1L << 48));
    }

    @Test
    void aMirroredBlockIsStillARotationAndMirrorsBack() {
        for (Orientation block : Orientation.rotations()) {
            for (Orientation turn : Orientation.all()) {
                Orientation turned = block.afterTurn(turn, MIRROR_X);
                assertThat(turned.isMirror()).isFalse();
                assertThat(turned.front()).isEqualTo(turn.apply(block.front()));
                assertThat(turned.afterTurn(turn.inverse(), MIRROR_X)).isEqualTo(block);
            }
        }
        assertThatIllegalArgumentException().isThrownBy(() -> MIRROR_X.afterTurn(MIRROR_X, Orientation.IDENTITY));
    }
}
