package dev.thisway.bulk;

import static dev.thisway.bulk.Batch.fill;
import static dev.thisway.bulk.Samples.each;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.space.Close;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bulk operation, on every kind of storage, to the single call. In doubles, most agree to the last bit. */
@ParameterizedClass
@MethodSource("dev.thisway.bulk.Place#all")
class SingleCallsTest {
    private static final double EXACT = 0;

    /** For results that one side repairs or reaches by another road. */
    private static final double LAST_BITS = 2e-15;

    private static final double FLOAT = 2e-6;

    private static final List<Vec3> P = Samples.points(1);
    private static final List<Rotation> A = Samples.rotations(1);
    private static final List<Rotation> B = Samples.rotations(2);
    private static final List<Frame> F = Samples.frames(1);
    private static final List<Frame> G = Samples.frames(2);
    private static final Rotation TURN = A.get(Samples.SIZE - 1);
    private static final Frame FRAME = F.get(Samples.SIZE - 1);

    private final Place place;

    SingleCallsTest(Place place) {
        this.place = place;
    }

    /** Runs everything in a JVM that {@link BackendTest} starts. */
    void all() {
        pointsThroughFramesAndRotations();
        productsAndInverses();
        quaternionsAndMatrices();
        eulerAnglesInEveryOrder();
        slerpAlongAndBeyondTheArc();
        conversions();
        aResultMayBeAnInput();
    }

    @Test
    void pointsThroughFramesAndRotations() {
        Points out = place.points();
        same(points().toWorld(FRAME, out), i -> FRAME.pointToWorld(P.get(i)), EXACT);
        same(points().toLocal(FRAME, out), i -> FRAME.pointToLocal(P.get(i)), EXACT);
        same(points().toWorld(frames(F), out), i -> F.get(i).pointToWorld(P.get(i)), EXACT);
        same(points().toLocal(frames(F), out), i -> F.get(i).pointToLocal(P.get(i)), EXACT);
        same(points().turn(frames(F).matrices(), out), i -> F.get(i).directionToWorld(P.get(i)), EXACT);
        same(points().turn(rotations(A), out), i -> A.get(i).apply(P.get(i)), EXACT);
        same(points().turn(TURN, out), i -> TURN.apply(P.get(i)), LAST_BITS);
    }

    @Test
    void productsAndInverses() {
        Rotations out = place.rotations();
        same(rotations(A).then(rotations(B), out), i -> A.get(i).then(B.get(i)), EXACT);
        same(rotations(A).then(TURN, out), i -> A.get(i).then(TURN), EXACT);
        same(rotations(A).after(TURN, out), i -> TURN.then(A.get(i)), EXACT);
        same(rotations(A).inverse(out), i -> A.get(i).inverse(), EXACT);
        Frames frames = place.frames();
        same(frames(F).then(frames(G), frames), i -> F.get(i).then(G.get(i)), EXACT);
        same(frames(F).then(FRAME, frames), i -> F.get(i).then(FRAME), EXACT);
        same(frames(F).after(FRAME, frames), i -> FRAME.then(F.get(i)), EXACT);
        same(frames(F).inverse(frames), i -> F.get(i).inverse(), EXACT);
    }

    @Test
    void quaternionsAndMatrices() {
        Matrices matrices = rotations(A).toMatrices(place.matrices());
        same(matrices, i -> A.get(i).toMatrix(), EXACT);
        same(matrices.toRotations(place.rotations()), i -> F.get(i).rotation(), EXACT);
        same(matrices.repair(place.matrices()), i -> A.get(i).toMatrix(), LAST_BITS);
        same(rotations(A).normalize(place.rotations()), A::get, EXACT);
    }

    @Test
    void eulerAnglesInEveryOrder() {
        for (EulerOrder order : EulerOrder.values()) {
            List<EulerAngles> angles = Samples.angles(order);
            List<Rotation> turns = each(i -> angles.get(i).toRotation());
            same(
                    fill(place.angles(order, AngleUnit.DEGREES), angles).toRotations(place.rotations()),
                    turns::get,
                    EXACT);
            for (AngleUnit unit : AngleUnit.values()) {
                EulerTriples back = rotations(turns).toEuler(place.angles(order, unit));
                if (!place.isFloat()) {
                    same(back, i -> turns.get(i).toEuler(order), EXACT);
                }
                Rotations again = back.toRotations(place.rotations());
                double worst = IntStream.range(0, Samples.SIZE)
                        .mapToDouble(i -> Close.radiansBetween(
                                again.get(i).toQuaternion(), turns.get(i).toQuaternion()))
                        .max()
                        .orElseThrow();
                assertThat(worst).as("%s in %s", order, unit).isLessThanOrEqualTo(place.isFloat() ? FLOAT : 4e-15);
            }
        }
    }

    @Test
    void slerpAlongAndBeyondTheArc() {
        // Floats move a pair that is half a turn apart to either side, so they get no such pairs.
        List<Rotation> end = place.isFloat() ? each(i -> TURN) : B;
        Rotations out = place.rotations();
        for (double fraction : new double[] {0, 0.3, 1, -0.5, 2}) {
            double tolerance = Fractions.extrapolates(fraction) ? LAST_BITS : EXACT;
            same(
                    rotations(A).slerp(rotations(end), fraction, out),
                    i -> A.get(i).slerp(end.get(i), fraction),
                    tolerance);
        }
        double[] fractions = each(i -> i % 11 / 10.0).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        same(rotations(A).slerp(rotations(end), fractions, out), i -> A.get(i).slerp(end.get(i), fractions[i]), EXACT);
    }

    @Test
    void conversions() {
        for (Conversion conversion : List.of(
                Engine.UNREAL.to(Engine.UNITY),
                Engine.UNITY.to(Engine.UNREAL).withLengthFactor(1.1),
                Engine.ROBLOX.to(Engine.BLENDER).forCameras())) {
            same(
                    points().convertPositions(conversion, place.points()),
                    i -> conversion.convertPosition(P.get(i)),
                    EXACT);
            same(
                    points().convertDirections(conversion, place.points()),
                    i -> conversion.convertDirection(P.get(i)),
                    EXACT);
            same(rotations(A).convert(conversion, place.rotations()), i -> conversion.convert(A.get(i)), EXACT);
            same(frames(F).convert(conversion, place.frames()), i -> conversion.convert(F.get(i)), EXACT);
        }
    }

    @Test
    void aResultMayBeAnInput() {
        Frames first = frames(F);
        same(first.then(frames(G), first), i -> F.get(i).then(G.get(i)), EXACT);
        Frames next = frames(G);
        same(frames(F).then(next, next), i -> F.get(i).then(G.get(i)), EXACT);
        Frames inverted = frames(F);
        same(inverted.inverse(inverted), i -> F.get(i).inverse(), EXACT);
        Matrices repaired = frames(F).matrices();
        same(repaired.repair(repaired), i -> F.get(i).matrix(), LAST_BITS);
        Rotations start = rotations(A);
        same(start.slerp(rotations(each(i -> TURN)), 0.3, start), i -> A.get(i).slerp(TURN, 0.3), EXACT);
    }

    @Test
    void storageOfAnyKindMixes() {
        for (Place other : Place.all()) {
            double tolerance = other.isFloat() ? FLOAT : LAST_BITS;
            same(points().copyTo(other.points()), P::get, tolerance);
            same(rotations(A).copyTo(other.rotations()), A::get, tolerance);
            same(frames(F).copyTo(other.frames()), F::get, tolerance);
            same(frames(F).then(Frames.of(G), other.frames()), i -> F.get(i).then(G.get(i)), tolerance);
        }
    }

    private Points points() {
        return fill(place.points(), P);
    }

    private Rotations rotations(List<Rotation> values) {
        return fill(place.rotations(), values);
    }

    private Frames frames(List<Frame> values) {
        return Frames.of(values).copyTo(place.frames());
    }

    private void same(Frames actual, IntFunction<Frame> expected, double tolerance) {
        same(actual.matrices(), i -> expected.apply(i).matrix(), tolerance);
        same(actual.positions(), i -> expected.apply(i).position(), tolerance);
    }

    /** Compares the stored numbers, because {@code get} repairs what it reads. */
    private <T> void same(Batch<T> actual, IntFunction<T> expected, double tolerance) {
        for (int i = 0; i < Samples.SIZE; i++) {
            double[] numbers = Numbers.of(expected.apply(i), actual);
            double allowed = place.isFloat() ? FLOAT : tolerance;
            double gap = Numbers.gap(actual, i, numbers, 1);
            if (place.isFloat() && actual instanceof Rotations) {
                gap = Math.min(gap, Numbers.gap(actual, i, numbers, -1));
            }
            if (!(gap <= allowed)) {
                assertThat(gap)
                        .as("element %s of %s: %s", i, actual, expected.apply(i))
                        .isLessThanOrEqualTo(allowed);
            }
        }
    }
}
