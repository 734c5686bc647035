package dev.thisway.luanti;

import static dev.thisway.luanti.FacedirAxis.NEG_X;
import static dev.thisway.luanti.FacedirAxis.NEG_Y;
import static dev.thisway.luanti.FacedirAxis.NEG_Z;
import static dev.thisway.luanti.FacedirAxis.POS_X;
import static dev.thisway.luanti.FacedirAxis.POS_Y;
import static dev.thisway.luanti.FacedirAxis.POS_Z;
import static dev.thisway.luanti.FacedirRotation.ROT_0;
import static dev.thisway.luanti.FacedirRotation.ROT_180;
import static dev.thisway.luanti.FacedirRotation.ROT_270;
import static dev.thisway.luanti.FacedirRotation.ROT_90;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FacedirTest {
    @Test
    void aFacedirIsItsAxisPlusItsRotation() {
        assertThat(Stream.of(POS_Y, POS_Z, NEG_Z, POS_X, NEG_X, NEG_Y).map(FacedirAxis::value))
                .containsExactly(0, 4, 8, 12, 16, 20);
        assertThat(new Facedir(NEG_X, ROT_270).value()).isEqualTo(19);
        for (int value = 0; value < 24; value++) {
            assertThat(Facedir.from(Facedir.of(value).toOrientation()).value()).isEqualTo(value);
        }
    }

    @Test
    void rotationsStepAndWrap() {
        FacedirRotation[] all = FacedirRotation.values();
        assertThat(Stream.of(all).map(FacedirRotation::increment)).containsExactly(ROT_90, ROT_180, ROT_270, ROT_0);
        assertThat(Stream.of(all).map(FacedirRotation::decrement)).containsExactly(ROT_270, ROT_0, ROT_90, ROT_180);
        assertThat(Stream.of(all).map(FacedirRotation::invert)).containsExactly(ROT_180, ROT_270, ROT_0, ROT_90);
    }

    @Test
    void everyAxisInverts() {
        assertThat(Stream.of(FacedirAxis.values()).map(FacedirAxis::invert))
                .containsExactly(NEG_Y, NEG_Z, POS_Z, NEG_X, POS_X, POS_Y);
    }

    @Test
    void inverses() {
        assertThat(IntStream.range(0, 24).map(f -> Facedir.of(f).inverse().value()))
                .containsExactly(0, 3, 2, 1, 8, 15, 6, 17, 4, 19, 10, 13, 16, 11, 14, 5, 12, 7, 18, 9, 20, 21, 22, 23);
    }

    @Test
    void whatIsNoFacedirIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Facedir.of(24));
        assertThatIllegalArgumentException().isThrownBy(() -> Facedir.from(Orientation.mirror(Axis.X)));
    }
}
