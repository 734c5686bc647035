package dev.thisway.bulk;

import static dev.thisway.bulk.Batch.fill;
import static dev.thisway.bulk.MatrixLayout.COLUMNS_3X3;
import static dev.thisway.engine.AngleUnit.DEGREES;
import static dev.thisway.engine.AngleUnit.RADIANS;
import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.assertRefused;
import static dev.thisway.space.EulerOrder.EXTRINSIC_ZXZ;
import static dev.thisway.space.EulerOrder.INTRINSIC_YXZ;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Orientation;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the caller's memory can hold, and a single value cannot. */
class BadElementsTest {
    private static final int BAD = 700;

    @ParameterizedTest
    @MethodSource("dev.thisway.bulk.Place#all")
    void aNaNStaysInItsElement(Place place) {
        Rotations good = fill(place.rotations(), Samples.rotations(2));
        for (int component = 0; component < 9; component++) {
            Points points = spoil(fill(place.points(), Samples.points(1)), component);
            Rotations rotations = spoil(fill(place.rotations(), Samples.rotations(1)), component);
            EulerTriples angles = spoil(place.angles(INTRINSIC_YXZ, DEGREES), component);
            Frames frames = Frames.of(Samples.frames(1)).copyTo(place.frames());
            spoil(frames.matrices(), component);
            assertOnlyBad(points.toWorld(Frame.IDENTITY, place.points()));
            assertOnlyBad(points.turn(good, place.points()));
            assertOnlyBad(rotations.then(good, place.rotations()));
            assertOnlyBad(good.slerp(rotations, 1, place.rotations()));
            assertOnlyBad(rotations.slerp(good, 0.4, place.rotations()));
            assertOnlyBad(rotations.toMatrices(place.matrices()));
            assertOnlyBad(rotations.toEuler(place.angles(EXTRINSIC_ZXZ, RADIANS)));
            assertOnlyBad(angles.toRotations(place.rotations()));
            assertOnlyBad(frames.inverse(place.frames()).matrices());
            assertOnlyBad(frames.matrices().toRotations(place.rotations()));
            assertRefused("element 700 of 1101 Rotations: quaternion must be finite", () -> rotations.get(BAD));
            assertRefused("element 700 of 1101 Matrices: matrix must be finite", () -> frames.get(BAD));
        }
    }

    private static <B extends Batch<?>> B spoil(B batch, int component) {
        batch.storage().set(BAD, component % batch.storage().width(), Double.NaN);
        return batch;
    }

    private static void assertOnlyBad(Batch<?> result) {
        assertThat(IntStream.range(0, result.size()).filter(i -> Numbers.hasNaN(result, i)))
                .containsExactly(BAD);
    }

    @Test
    void aQuaternionOfAnyLengthIsItsRotation() {
        Rotation turn = Rotation.ofXyzw(1, 2, 3, 4);
        for (double scale : new double[] {1e-150, 1e-30, 0.5, 3, 1e30, 1e149}) {
            Rotations wrapped = Rotations.wrapXyzw(Memory.of(new double[] {scale, 2 * scale, 3 * scale, 4 * scale}));
            Rotations copy = wrapped.copyTo(Rotations.allocate(1));
            assertThat(Numbers.gap(copy, 0, Components.of(turn), 1)).isLessThan(1e-15);
            assertClose(
                    wrapped.toEuler(EulerTriples.allocate(1, INTRINSIC_YXZ, RADIANS))
                            .get(0)
                            .toRotation(),
                    turn,
                    4e-15);
            assertClose(
                    wrapped.toMatrices(Matrices.wrap(Memory.of(new double[9]), COLUMNS_3X3))
                            .get(0),
                    turn.toMatrix(),
                    1e-15);
        }
        for (double hopeless : new double[] {0, 1e200, Double.POSITIVE_INFINITY}) {
            Rotations wrapped = Rotations.wrapXyzw(Memory.of(new double[] {0, 0, 0, hopeless}));
            assertThat(Numbers.hasNaN(wrapped.copyTo(Rotations.allocate(1)), 0)).isTrue();
        }
    }

    @Test
    void hugeAnglesInWrappedMemoryAreReducedAsInSingleCalls() {
        double[] numbers = {1e300, -725, 1e9, 7, -1e15, 361, Double.POSITIVE_INFINITY, 0, 0};
        for (EulerTriples angles : List.of(
                EulerTriples.wrap(Memory.of(numbers), INTRINSIC_YXZ, DEGREES),
                EulerTriples.wrap(Memory.of(numbers), EXTRINSIC_ZXZ, RADIANS))) {
            Rotations rotations = angles.toRotations(Rotations.allocate(3));
            for (int i = 0; i < 2; i++) {
                EulerAngles single = angles.get(i);
                assertThat(rotations.get(i).toQuaternion())
                        .isEqualTo(single.toRotation().toQuaternion());
            }
            assertThat(Numbers.hasNaN(rotations, 2)).isTrue();
        }
        assertThat(numbers).startsWith(1e300, -725);
    }

    @Test
    void aMatrixThatIsNoRotationIsNeverReadAsOne() {
        for (Orientation orientation : Orientation.all()) {
            assertThat(isReadAsRotation(Matrix3.from(orientation))).isEqualTo(!orientation.isMirror());
        }
        assertThat(isReadAsRotation(Matrix3.IDENTITY.times(1.002))).isFalse();
        assertThat(isReadAsRotation(Matrix3.IDENTITY.times(0))).isFalse();
        assertThat(isReadAsRotation(new Matrix3(1, 0.002, 0, 0, 1, 0, 0, 0, 1))).isFalse();
        assertThat(isReadAsRotation(new Matrix3(1, 0, 0, 0, 1, 0.002, 0, 0, 1))).isFalse();
    }

    @Test
    void theRoundingOfSavedFilesIsAcceptedAndRepaired() {
        Random random = new Random(4);
        for (Rotation rotation : Samples.rotations(1)) {
            double[] m = rotation.toMatrix().toRowMajor();
            for (int k = 0; k < m.length; k++) {
                m[k] += random.nextBoolean() ? 2e-4 : -2e-4;
            }
            Matrix3 rounded = new Matrix3(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8]);
            assertThat(isReadAsRotation(rounded)).isTrue();
            Rotations read = wrap(rounded).copyTo(Matrices.allocate(1)).toRotations(Rotations.allocate(1));
            assertClose(read.get(0), Rotation.fromMatrix(rounded), 1e-15);
        }
    }

    private static boolean isReadAsRotation(Matrix3 matrix) {
        boolean direct = !Numbers.hasNaN(wrap(matrix).toRotations(Rotations.wrapXyzw(Memory.of(new double[4]))), 0);
        assertThat(!Numbers.hasNaN(wrap(matrix).toRotations(Rotations.allocate(1)), 0))
                .isEqualTo(direct);
        assertThat(!Numbers.hasNaN(wrap(matrix).copyTo(Matrices.allocate(1)), 0))
                .isEqualTo(direct);
        return direct;
    }

    private static Matrices wrap(Matrix3 matrix) {
        return Matrices.wrap(Memory.of(matrix.transposed().toRowMajor()), COLUMNS_3X3);
    }
}
