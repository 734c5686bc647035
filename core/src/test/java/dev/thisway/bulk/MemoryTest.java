package dev.thisway.bulk;

import static dev.thisway.engine.AngleUnit.DEGREES;
import static dev.thisway.engine.AngleUnit.RADIANS;
import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Close.assertRefused;
import static dev.thisway.space.EulerOrder.INTRINSIC_XYX;
import static dev.thisway.space.EulerOrder.INTRINSIC_XYZ;
import static dev.thisway.space.EulerOrder.INTRINSIC_YXZ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.cube.Axis;
import dev.thisway.engine.Engine;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where the numbers lie, and what happens when they do not fit. */
class MemoryTest {
    private static final Rotation X_TO_Y = Rotation.about(Axis.Z, ofDegrees(90));
    private static final Frame FRAME = Frame.of(new Vec3(5, 6, 7), X_TO_Y);

    @Test
    void matricesLieColumnAfterColumn() {
        double[] square = new double[16];
        Frames.of(List.of(FRAME)).copyTo(Frames.wrap(Memory.of(square), MatrixLayout.COLUMNS_4X4));
        assertThat(square).containsExactly(0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1);
        float[] compact = new float[12];
        Frames.wrap(Memory.of(compact), MatrixLayout.COLUMNS_3X4).set(0, FRAME);
        assertThat(compact).containsExactly(0, 1, 0, -1, 0, 0, 0, 0, 1, 5, 6, 7);
    }

    @Test
    void theBottomRowIsWrittenOnEveryRoad() {
        Frames square = Frames.wrap(Memory.of(new double[16]), MatrixLayout.COLUMNS_4X4);
        square.set(0, FRAME);
        for (int offset = 0; offset < 2; offset++) {
            double[] numbers = new double[offset + 16];
            Arrays.fill(numbers, 9);
            square.copyTo(Frames.wrap(Memory.of(numbers).slice(offset, 16), MatrixLayout.COLUMNS_4X4));
            assertThat(numbers).endsWith(0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1);
        }
        double[] padded = {9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9};
        square.copyTo(Frames.wrap(Memory.of(padded).field(0, 16), MatrixLayout.COLUMNS_3X4));
        assertThat(padded).containsExactly(0, 1, 0, -1, 0, 0, 0, 0, 1, 5, 6, 7, 9, 9, 9, 9);
    }

    @Test
    void quaternionsAndAnglesLieAsTheirNamesSay() {
        Memory numbers = Memory.of(new double[] {1, 2, 3, 4});
        assertThat(Rotations.wrapXyzw(numbers).get(0)).isEqualTo(Rotation.ofXyzw(1, 2, 3, 4));
        assertThat(Rotations.wrapWxyz(numbers).get(0)).isEqualTo(Rotation.ofXyzw(2, 3, 4, 1));
        assertThat(EulerTriples.wrap(numbers.slice(0, 3), INTRINSIC_YXZ, DEGREES)
                        .get(0)
                        .about(Axis.X))
                .isEqualTo(ofDegrees(2));
        assertThat(EulerTriples.wrapXyz(numbers.slice(0, 3), INTRINSIC_YXZ, DEGREES)
                        .get(0)
                        .about(Axis.X))
                .isEqualTo(ofDegrees(1));
    }

    @Test
    void aFieldLeavesTheOtherNumbersAndTheBuffersPositionAlone() {
        float[] start = {9, 8, 1, 2, 3, 8, 4, 5, 6, 9};
        for (FloatBuffer buffer : List.of(
                FloatBuffer.allocate(12).position(2).slice(),
                ByteBuffer.allocateDirect(40).asFloatBuffer())) {
            buffer.put(0, start).position(1).limit(9);
            Points points = Points.wrap(Memory.of(buffer).field(1, 4));
            points.toWorld(FRAME, points);
            assertThat(buffer.position()).isEqualTo(1);
            assertThat(buffer.clear()).isEqualTo(FloatBuffer.wrap(new float[] {9, 8, 3, 7, 10, 8, 0, 10, 13, 9}));
        }
    }

    @Test
    void wrongLengthsAreRefused() {
        Memory ten = Memory.of(new float[10]);
        assertRefused("the memory for points must hold a multiple of 3 numbers, got 10", () -> Points.wrap(ten));
        assertRefused(
                "quaternions take 4 numbers each, which do not fit at offset 2 of a record of 5",
                () -> Rotations.wrapXyzw(ten.field(2, 5)));
        assertRefused("offset must be at least 0 and below the stride", () -> ten.field(0, 0));
        assertRefused(
                "frames need a layout with a position", () -> Frames.wrap(ten.slice(0, 9), MatrixLayout.COLUMNS_3X3));
        assertRefused("size must not be negative", () -> Points.allocate(-1));
        assertRefused(
                "the batches must have the same size", () -> new Frames(Matrices.allocate(1), Points.allocate(2)));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> ten.slice(5, 6));
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> Points.allocate(3).get(3));
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> Points.allocate(3).set(3, Vec3.X));
    }

    @Test
    void aRefusedCallWritesNothing() {
        Rotations result = Rotations.of(List.of(X_TO_Y, X_TO_Y));
        Rotations two = Rotations.allocate(2);
        assertRefused(
                "the batches must have the same size, got [2 Rotations, 3 Rotations, 2 Rotations]",
                () -> two.then(Rotations.allocate(3), result));
        assertRefused("the batches must have the same size", () -> two.slerp(two, new double[3], result));
        assertRefused("fraction must be finite", () -> two.slerp(two, Double.NaN, result));
        assertRefused(
                "element 1 of 2 Fractions: fraction must be finite",
                () -> two.slerp(two, new double[] {0, 1e7}, result));
        assertThat(result.get(0)).isEqualTo(X_TO_Y);
    }

    @Test
    void aResultMayShareAnArrayButNotOverlapOutOfStep() {
        double[] numbers = {1, 2, 3, 4, 5, 6, 0, 0, 0};
        Memory memory = Memory.of(numbers);
        assertRefused(
                "the result overlaps the 2 Points",
                () -> Points.wrap(memory.slice(0, 6)).copyTo(Points.wrap(memory.slice(3, 6))));
        Points.wrap(memory.slice(0, 3)).copyTo(Points.wrap(memory.slice(3, 3)));
        Points.wrap(memory.field(0, 9)).turn(X_TO_Y, Points.wrap(memory.field(6, 9)));
        assertThat(numbers).containsExactly(1, 2, 3, 1, 2, 3, -2, 1, 3);
    }

    @Test
    void framesMayMoveWithinTheirRecords() {
        double[] record = {0, 1, 0, -1, 0, 0, 0, 0, 1, 5, 6, 7, 0, 0, 0};
        Frames early = Frames.wrap(Memory.of(record).field(0, 15), MatrixLayout.COLUMNS_3X4);
        Frames late = Frames.wrap(Memory.of(record).field(3, 15), MatrixLayout.COLUMNS_3X4);
        assertThat(early.copyTo(late).get(0)).isEqualTo(FRAME);
        late.copyTo(early).convert(Engine.UNITY.to(Engine.UNREAL), late);
        assertThat(late.get(0).position()).isEqualTo(new Vec3(700, 500, 600));
    }

    @Test
    void aReadOnlyBufferCanOnlyBeRead() {
        Points points = Points.wrap(
                Memory.of(FloatBuffer.wrap(new float[] {9, 1, 0, 0}, 1, 3).asReadOnlyBuffer()));
        assertThat(points.turn(X_TO_Y, Points.allocate(1)).get(0)).isEqualTo(Vec3.Y);
        assertThatThrownBy(() -> points.turn(X_TO_Y, points)).isInstanceOf(ReadOnlyBufferException.class);
    }

    @Test
    void anglesKeepTheirOrderAndUnit() {
        EulerTriples angles = EulerTriples.allocate(1, INTRINSIC_XYZ, DEGREES);
        assertRefused("the angles must be INTRINSIC_XYZ", () -> angles.set(0, X_TO_Y.toEuler(INTRINSIC_YXZ)));
        assertRefused(
                "the result must be INTRINSIC_XYZ in degrees",
                () -> angles.copyTo(EulerTriples.allocate(1, INTRINSIC_XYZ, RADIANS)));
        assertRefused(
                "order must have three different axes",
                () -> EulerTriples.wrapXyz(Memory.of(new float[3]), INTRINSIC_XYX, DEGREES));
        angles.set(0, X_TO_Y.toEuler(INTRINSIC_XYZ));
        assertThat(angles.copyTo(EulerTriples.allocate(1, INTRINSIC_XYZ, DEGREES))
                        .get(0)
                        .third())
                .isEqualTo(ofDegrees(90));
    }

    @Test
    void aQuarterTurnThatWasRoundedToFloatsIsStillExact() {
        float[] point = {1, 0, 0};
        Points points = Points.wrap(Memory.of(point));
        float half = (float) Math.sqrt(0.5);
        points.turn(Rotations.wrapXyzw(Memory.of(new float[] {0, 0, half, half})), points);
        assertThat(points.get(0)).isEqualTo(Vec3.Y);
    }

    @Test
    void emptyBatchesWork() {
        assertThat(Points.allocate(0)
                        .toWorld(FRAME, Points.wrap(Memory.of(new float[0])))
                        .size())
                .isZero();
    }
}
