package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Angle.ofRadians;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class AngleTest {
    private final Random random = new Random(4);

    @Test
    void keepsTheNumberThatItWasGiven() {
        for (int degrees = -720; degrees <= 720; degrees++) {
            assertThat(ofDegrees(degrees).degrees()).isEqualTo(degrees);
        }
        assertThat(ofDegrees(180)).isEqualTo(ofRadians(Math.PI)).hasSameHashCodeAs(ofRadians(Math.PI));
        assertThat(ofDegrees(-0.0)).isEqualTo(Angle.ZERO).isNotEqualTo(ofDegrees(360));
    }

    @Test
    void sineAndCosineAgreeWithTheJdkAtAnySize() {
        for (int i = 0; i < 50_000; i++) {
            double radians = random.nextDouble(-7, 7) * (i % 10 == 0 ? Math.pow(10, random.nextInt(-300, 300)) : 1);
            Angle angle = ofRadians(radians);
            double tolerance = Math.abs(radians) <= 2 * Math.PI ? 5e-16 : 1.2e-15;
            assertThat(angle.sin()).isCloseTo(StrictMath.sin(radians), within(tolerance));
            assertThat(angle.cos()).isCloseTo(StrictMath.cos(radians), within(tolerance));
        }
        assertThat(ofDegrees(90 + 360e12).cos()).isZero();
    }

    @Test
    void arcTangentAgreesWithTheJdk() {
        for (int i = 0; i < 50_000; i++) {
            double x = random.nextGaussian();
            double y = random.nextGaussian() * Math.pow(10, random.nextInt(-3, 4));
            assertThat(Trig.atan2(y, x) - StrictMath.atan2(y, x)).isCloseTo(0, within(1e-15));
        }
    }

    @Test
    void differencesGoTheShortWay() {
        assertThat(ofDegrees(179).shortestTo(ofDegrees(-179))).isEqualTo(ofDegrees(2));
        assertThat(ofDegrees(-179).shortestTo(ofDegrees(179))).isEqualTo(ofDegrees(-2));
        assertThat(ofDegrees(1080).shortestTo(ofDegrees(90))).isEqualTo(ofDegrees(90));
        assertThat(ofDegrees(90).shortestTo(ofDegrees(-90))).isEqualTo(ofDegrees(180));
        assertThat(ofRadians(100).wrapped().radians()).isCloseTo(100 - 32 * Math.PI, within(1e-14));
        assertThat(ofRadians(-Math.PI).wrapped()).isEqualTo(ofDegrees(180));
    }

    @Test
    void aHugeAngleDoesNotSwallowASmallOne() {
        // 1e20 is 280 more than a multiple of 360.
        assertThat(ofDegrees(1e20).shortestTo(ofDegrees(10))).isEqualTo(ofDegrees(90));
        assertThat(ofDegrees(1e20).closestTo(ofDegrees(200))).isEqualTo(ofDegrees(280));
    }

    @Test
    void theClosestAngleDiffersByWholeTurnsOnly() {
        assertThat(ofDegrees(0.1).closestTo(ofDegrees(170))).isEqualTo(ofDegrees(0.1));
        assertThat(ofRadians(100.1).closestTo(ofRadians(99))).isEqualTo(ofRadians(100.1));
        assertThat(ofDegrees(-90).closestTo(ofDegrees(90))).isEqualTo(ofDegrees(270));
    }

    @Test
    void trackingNeverSwingsBack() {
        Angle current = Angle.ZERO;
        for (int degrees = 0; degrees < 2000; degrees += 7) {
            current = ofDegrees(degrees).wrapped().closestTo(current);
            assertThat(current).isEqualTo(ofDegrees(degrees));
        }
    }
}
