package dev.thisway.bench.bulk;

import static dev.thisway.bulk.MatrixLayout.COLUMNS_3X3;
import static dev.thisway.bulk.MatrixLayout.COLUMNS_3X4;
import static dev.thisway.engine.AngleUnit.RADIANS;
import static dev.thisway.space.EulerOrder.INTRINSIC_XYZ;

import dev.thisway.bulk.Batch;
import dev.thisway.bulk.EulerTriples;
import dev.thisway.bulk.Frames;
import dev.thisway.bulk.Matrices;
import dev.thisway.bulk.Points;
import dev.thisway.bulk.Rotations;
import java.util.function.BiConsumer;

/** The cases in thisway's batches, on one kind of storage. */
record ThiswayBatches(Inputs in, boolean allocates, boolean allCores) {
    Runnable style(Case work) {
        return switch (work) {
            case FRAME_POINT -> on(points(), frames(1).get(0), points(), Points::toWorld);
            case ROTATION_POINT -> on(points(), rotations(1), points(), Points::turn);
            case QUATERNION_PRODUCT -> on(rotations(1), rotations(2), rotations(3), Rotations::then);
            case QUATERNION_INVERSE -> on(rotations(1), rotations(2), Rotations::inverse);
            case FRAME_PRODUCT -> on(frames(1), frames(2), frames(3), Frames::then);
            case FRAME_INVERSE -> on(frames(1), frames(2), Frames::inverse);
            case QUATERNION_TO_MATRIX -> on(rotations(1), matrices(), Rotations::toMatrices);
            case MATRIX_TO_QUATERNION -> on(matrices(), rotations(2), Matrices::toRotations);
            case EULER_TO_QUATERNION -> on(angles(), rotations(1), EulerTriples::toRotations);
            case QUATERNION_TO_EULER -> on(rotations(1), angles(), Rotations::toEuler);
            case SLERP -> on(rotations(1), rotations(2), rotations(3), (a, b, out) -> a.slerp(b, Case.FRACTION, out));
            case CONVERT_POSITION -> on(points(), Case.CONVERSION, points(), Points::convertPositions);
            case CONVERT_QUATERNION -> on(rotations(1), Case.CONVERSION, rotations(2), Rotations::convert);
            case CONVERT_FRAME -> on(frames(1), Case.CONVERSION, frames(2), Frames::convert);
        };
    }

    private interface Binary<A, B> {
        void run(A a, B b, A out);
    }

    private static <A, R> Runnable on(A a, R out, BiConsumer<A, R> call) {
        return () -> call.accept(a, out);
    }

    private static <A, B> Runnable on(A a, B b, A out, Binary<A, B> call) {
        return () -> call.run(a, b, out);
    }

    private Points points() {
        Points wrapped = Points.wrap(in.vectors().memory());
        return spread(allocates ? wrapped.copyTo(Points.allocate(in.size())) : wrapped);
    }

    private Rotations rotations(int seed) {
        Rotations wrapped = Rotations.wrapXyzw(in.quaternions(seed).memory());
        return spread(allocates ? wrapped.copyTo(Rotations.allocate(in.size())) : wrapped);
    }

    private Matrices matrices() {
        Matrices wrapped = Matrices.wrap(in.matrices(9, 1).memory(), COLUMNS_3X3);
        return spread(allocates ? wrapped.copyTo(Matrices.allocate(in.size())) : wrapped);
    }

    private Frames frames(int seed) {
        Frames wrapped = Frames.wrap(in.matrices(12, seed).memory(), COLUMNS_3X4);
        Frames frames = allocates ? wrapped.copyTo(Frames.allocate(in.size())) : wrapped;
        return new Frames(spread(frames.matrices()), spread(frames.positions()));
    }

    private EulerTriples angles() {
        EulerTriples wrapped = EulerTriples.wrap(in.vectors().memory(), INTRINSIC_XYZ, RADIANS);
        return spread(allocates ? wrapped.copyTo(EulerTriples.allocate(in.size(), INTRINSIC_XYZ, RADIANS)) : wrapped);
    }

    private <B extends Batch<?>> B spread(B batch) {
        if (allCores) {
            batch.useAllCores();
        }
        return batch;
    }
}
