package dev.thisway.roblox;

import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.cube.Axis;
import dev.thisway.space.Vec3;
import org.junit.jupiter.api.Test;

class CFrameTest {
    private static final Vec3 POINT = new Vec3(1, -2, 4);
    private static final CFrame POSED = CFrame.of(5, 10, 3).times(CFrame.angles(0.3, -0.5, 2));
    private static final CFrame NO_ROTATION = CFrame.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);

    @Test
    void aPointIsCarriedAlongRightUpAndBack() {
        Vec3 turned = POSED.rightVector()
                .plus(POSED.upVector().times(-2))
                .plus(POSED.zVector().times(4));
        Vec3 world = turned.plus(new Vec3(5, 10, 3));
        assertClose(POSED.times(POINT), world, 1e-14);
        assertClose(POSED.vectorToWorldSpace(POINT), turned, 1e-14);
        assertClose(POSED.pointToObjectSpace(world), POINT, 1e-14);
        assertClose(POSED.inverse().times(world), POINT, 1e-14);
        assertClose(POSED.vectorToObjectSpace(turned), POINT, 1e-14);
    }

    @Test
    void spaceMethodsTakeSeveralArguments() {
        CFrame frame = CFrame.fromMatrix(POINT, Vec3.Y, Vec3.Z.times(2));
        assertThat(frame.pointToWorldSpace(Vec3.X, Vec3.Y)).containsExactly(new Vec3(1, -1, 4), new Vec3(1, -2, 6));
        assertThat(frame.vectorToWorldSpace(Vec3.Y, Vec3.Z)).containsExactly(new Vec3(0, 0, 2), Vec3.X);
        assertThat(frame.pointToObjectSpace(POINT, Vec3.ZERO)).containsExactly(Vec3.ZERO, new Vec3(2, -8, -1));
        assertThat(frame.vectorToObjectSpace(Vec3.X, Vec3.Y)).containsExactly(Vec3.Z, Vec3.X);
        assertThat(frame.toWorldSpace(CFrame.of(), POSED)).containsExactly(frame, frame.times(POSED));
        assertThat(frame.toObjectSpace(CFrame.of(), POSED))
                .containsExactly(frame.inverse(), frame.inverse().times(POSED));
    }

    @Test
    void anOrderIsItsProductAndArgumentsStayXyz() {
        Vec3 radians = new Vec3(0.3, -0.5, 1.1);
        for (RotationOrder order : RotationOrder.values()) {
            CFrame product = CFrame.IDENTITY;
            for (String letter : order.name().split("", 3)) {
                Axis axis = Axis.valueOf(letter);
                product = product.times(CFrame.fromAxisAngle(Vec3.from(axis.positive()), radians.along(axis)));
            }
            assertClose(CFrame.fromEulerAngles(0.3, -0.5, 1.1, order).components(), product.components(), 1e-15);
            assertClose(product.toEulerAngles(order), radians, 2e-15);
        }
        assertThat(CFrame.fromEulerAngles(1, 2, 3)).isEqualTo(CFrame.angles(1, 2, 3));
        assertThat(CFrame.fromEulerAnglesYXZ(1, 2, 3)).isEqualTo(CFrame.fromOrientation(1, 2, 3));
    }

    @Test
    void lookingStraightUpOrDownMakesXTheUpVector() {
        assertThat(CFrame.of(Vec3.ZERO, Vec3.Y)).hasToString("0, 0, 0, 0, 1, 0, 0, 0, -1, -1, 0, 0");
        assertThat(CFrame.lookAlong(POINT, Vec3.Y.negated())).hasToString("1, -2, 4, 0, 1, 0, 0, 0, 1, 1, 0, 0");
    }

    @Test
    void offsetsAndPartsKeepTheNumbers() {
        assertThat(NO_ROTATION.plus(POINT)).hasToString("2, 0, 7, 4, 5, 6, 7, 8, 9, 10, 11, 12");
        assertThat(NO_ROTATION.minus(POINT).position()).isEqualTo(new Vec3(0, 4, -1));
        assertThat(NO_ROTATION.rotation()).hasToString("0, 0, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12");
    }

    @Test
    void lerpAndAngles() {
        CFrame goal = CFrame.angles(0, 2, 0).plus(POINT);
        CFrame quarter = CFrame.IDENTITY.lerp(goal, 0.25);
        assertThat(quarter.fuzzyEq(CFrame.angles(0, 0.5, 0).plus(POINT.times(0.25)), 1e-15))
                .isTrue();
        assertThat(quarter.angleBetween(goal)).isCloseTo(1.5, within(1e-15));
        assertThat(goal.toAxisAngle().axis()).isEqualTo(Vec3.Y);
        assertThat(goal.toAxisAngle().angle().radians()).isCloseTo(2, within(1e-15));
    }

    @Test
    void fuzzyEqSeesPositionAndRotation() {
        assertThat(POSED.fuzzyEq(POSED.plus(Vec3.ONE.times(9e-6)))).isTrue();
        assertThat(POSED.fuzzyEq(POSED.plus(Vec3.Z.times(2e-5)))).isFalse();
        assertThat(POSED.fuzzyEq(POSED.times(CFrame.angles(0, 1e-4, 0)))).isFalse();
    }

    @Test
    void orthonormalizeRepairs() {
        CFrame stretched =
                CFrame.fromMatrix(POSED.position(), POSED.xVector().times(2), POSED.yVector(), POSED.zVector());
        assertClose(stretched.orthonormalize().components(), POSED.components(), 1e-15);
    }

    @Test
    void printsAsCDoes() {
        assertThat(CFrame.of(
                        1e9, 999999999.0, 999999999.5, 1e-4, 1e-5, -0.0, 2e22, 1e-100, 100, 0.1, 1.0 / 3, 1234567.125))
                .hasToString(
                        "1e+09, 999999999, 1e+09, 0.0001, 1e-05, -0, 2e+22, 1e-100, 100, 0.1, 0.333333333, 1234567.12");
    }

    @Test
    void badInputIsNamed() {
        assertRefused("ry must be finite", () -> CFrame.angles(0, Double.NaN, 0));
        assertRefused("position must be finite", () -> CFrame.of(0, Double.POSITIVE_INFINITY, 0));
        assertRefused("axis must not be zero", () -> CFrame.fromAxisAngle(Vec3.ZERO, 1));
        assertRefused("quaternion must not be zero", () -> CFrame.of(0, 0, 0, 0, 0, 0, 0));
        assertRefused("vX cross vY must not be zero", () -> CFrame.fromMatrix(POINT, Vec3.X, Vec3.X));
        assertRefused("target must differ", () -> CFrame.lookAt(POINT, POINT, Vec3.Y));
        assertRefused("epsilon must be", () -> POSED.fuzzyEq(POSED, Double.NaN));
        assertRefused("singular", NO_ROTATION::toOrientation);
        assertRefused("mirrors", CFrame.fromMatrix(POINT, Vec3.Y, Vec3.X, Vec3.Z)::orthonormalize);
        assertRefused("must have 12 numbers, got 3", () -> CFrame.parse("1, 2, 3"));
        assertRefused("must have 12 numbers, got 0", () -> CFrame.parse(" "));
        assertRefused("number 2 of text", () -> CFrame.parse("0, 1f, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1"));
        assertRefused("position must be finite", () -> CFrame.parse("1e999 0 0 1 0 0 0 1 0 0 0 1"));
    }
}
