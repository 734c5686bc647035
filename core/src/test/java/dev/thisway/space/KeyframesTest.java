package dev.thisway.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyframesTest {
    private static final List<Rotation> KEYS = Stream.of(
                    Vec3.ZERO,
                    new Vec3(1, 0.5, 0),
                    new Vec3(-0.3, 1.4, 0.8),
                    new Vec3(0.2, 2, -1),
                    new Vec3(0.2, 2, -1.0001))
            .map(Rotation::fromRotationVector)
            .toList();
    private static final Keyframes MOTION = Keyframes.of(new double[] {0, 1, 1.6, 3, 4}, KEYS);

    /** The rotation vectors that SciPy 1.10.1's Slerp and RotationSpline gave. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0.3, 0.300000000000, 0.150000000000, 0.000000000000, 0.421414814959, 0.099352890677, -0.071171496674
            1.2, 0.606834325493, 0.842746576033, 0.278363568148, 0.680506698122, 0.804785058962, 0.289498342012
            1.6, -0.300000000000, 1.400000000000, 0.800000000000, -0.300000000000, 1.400000000000, 0.800000000000
            2.5, 0.005206481104, 1.891942780975, -0.318740264372, -0.334601009618, 2.090523609761, -0.235810052167
            3.7, 0.200000000029, 2.000000000294, -1.000069999955, 0.241878880189, 1.982653524463, -1.055516772527
            """)
    void agreesWithScipy(double time, double x, double y, double z, double splineX, double splineY, double splineZ) {
        assertThat(MOTION.slerpAt(time).toRotationVector().distanceTo(new Vec3(x, y, z)))
                .isLessThan(1e-11);
        assertThat(MOTION.splineAt(time).toRotationVector().distanceTo(new Vec3(splineX, splineY, splineZ)))
                .isLessThan(1e-8);
    }

    @Test
    void itStandsStillOutsideItsTimes() {
        assertThat(MOTION.splineAt(-5)).isEqualTo(KEYS.get(0));
        assertThat(MOTION.splineAt(9)).isEqualTo(KEYS.get(4));
        assertThat(MOTION.slerpAt(9)).isEqualTo(KEYS.get(4));
    }

    @Test
    void veryUnevenTimesStillPassThroughTheKeys() {
        Keyframes uneven = Keyframes.of(new double[] {0, 1e-4, 50, 50.001, 900}, KEYS);
        assertThat(uneven.splineAt(50.001 - 1e-12).angleTo(KEYS.get(3)).radians())
                .isLessThan(1e-6);
    }

    @Test
    void timesMustIncrease() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Keyframes.of(new double[] {1, 1}, KEYS.subList(0, 2)))
                .withMessageContaining("increase");
    }
}
