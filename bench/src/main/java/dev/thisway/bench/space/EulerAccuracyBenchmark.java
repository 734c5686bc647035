package dev.thisway.bench.space;

import dev.thisway.cube.Axis;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Rotation;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.apache.commons.geometry.euclidean.threed.rotation.AxisReferenceFrame;
import org.apache.commons.geometry.euclidean.threed.rotation.AxisSequence;
import org.apache.commons.geometry.euclidean.threed.rotation.QuaternionRotation;
import org.apache.commons.numbers.quaternion.Quaternion;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Prints the worst error of quaternion to Euler angles and back, by distance from gimbal lock, as a Markdown table. */
public final class EulerAccuracyBenchmark {
    private static final int SAMPLES_PER_ORDER = 2000;

    private final Random random = new Random(1);

    private EulerAccuracyBenchmark() {}

    private enum Library {
        THISWAY,
        JOML,
        COMMONS_GEOMETRY
    }

    public static void main(String[] args) {
        new EulerAccuracyBenchmark().print();
    }

    private void print() {
        System.out.println("| Distance from lock | thisway | JOML | Commons Geometry |\n|---|---|---|---|");
        printRow("any", () -> Math.acos(random.nextDouble()));
        for (int exponent = 1; exponent <= 15; exponent++) {
            int band = exponent;
            printRow("1e-" + band, () -> Math.pow(10, -band - random.nextDouble()));
        }
        printRow("0", () -> 0);
    }

    private void printRow(String band, DoubleSupplier distance) {
        Map<Library, Double> worst = new EnumMap<>(Library.class);
        for (EulerOrder order : EulerOrder.values()) {
            for (int i = 0; i < SAMPLES_PER_ORDER; i++) {
                Quaternion input = sample(order, distance.getAsDouble());
                for (Library library : Library.values()) {
                    roundTrip(library, order, input)
                            .ifPresent(back -> worst.merge(library, radiansBetween(input, back), Math::max));
                }
            }
        }
        System.out.println(worst.values().stream()
                .map(error -> String.format(Locale.ROOT, "%.1e", error)
                        .replace("e+00", "")
                        .replace("e-0", "e-"))
                .collect(Collectors.joining(" | ", "| " + band + " | ", " |")));
    }

    /** A product of three turns, made without the trigonometry of any library under test. */
    private Quaternion sample(EulerOrder order, double distance) {
        double pole = (random.nextBoolean() ? Math.PI : 0) - (order.repeatsAxis() ? 0 : Math.PI / 2);
        double middle = pole + (random.nextBoolean() ? distance : -distance);
        Quaternion product = Quaternion.ONE;
        for (int k = 0; k < 3; k++) {
            double half = (k == 1 ? middle : random.nextDouble(-Math.PI, Math.PI)) / 2;
            double[] vector = new double[3];
            vector[order.axes().get(k).index()] = StrictMath.sin(half);
            Quaternion turn = Quaternion.of(StrictMath.cos(half), vector);
            product = order.isIntrinsic() ? product.multiply(turn) : turn.multiply(product);
        }
        return product.normalize();
    }

    private static Optional<Quaternion> roundTrip(Library library, EulerOrder order, Quaternion q) {
        return switch (library) {
            case THISWAY -> Optional.of(thisway(order, q));
            case JOML -> joml(order, q);
            case COMMONS_GEOMETRY -> Optional.of(commonsGeometry(order, q));
        };
    }

    private static Quaternion thisway(EulerOrder order, Quaternion q) {
        var back = Rotation.ofWxyz(q.getW(), q.getX(), q.getY(), q.getZ())
                .toEuler(order)
                .toRotation()
                .toQuaternion();
        return Quaternion.of(back.w(), back.x(), back.y(), back.z());
    }

    /** JOML's quaternion reads Euler angles in four orders. */
    private static Optional<Quaternion> joml(EulerOrder order, Quaternion input) {
        Quaterniond q = new Quaterniond(input.getX(), input.getY(), input.getZ(), input.getW());
        Vector3d e = new Vector3d();
        switch (order) {
            case INTRINSIC_XYZ -> q.rotationXYZ(q.getEulerAnglesXYZ(e).x, e.y, e.z);
            case INTRINSIC_ZYX -> q.rotationZYX(q.getEulerAnglesZYX(e).z, e.y, e.x);
            case INTRINSIC_YXZ -> q.rotationYXZ(q.getEulerAnglesYXZ(e).y, e.x, e.z);
            case INTRINSIC_ZXY ->
                q.rotationZ(q.getEulerAnglesZXY(e).z).rotateX(e.x).rotateY(e.y);
            default -> {
                return Optional.empty();
            }
        }
        return Optional.of(Quaternion.of(q.w, q.x, q.y, q.z));
    }

    private static Quaternion commonsGeometry(EulerOrder order, Quaternion q) {
        AxisReferenceFrame frame = order.isIntrinsic() ? AxisReferenceFrame.RELATIVE : AxisReferenceFrame.ABSOLUTE;
        AxisSequence axes =
                AxisSequence.valueOf(order.axes().stream().map(Axis::name).collect(Collectors.joining()));
        return QuaternionRotation.fromAxisAngleSequence(QuaternionRotation.of(q).toAxisAngleSequence(frame, axes))
                .getQuaternion();
    }

    /** By Lagrange's identity in exact arithmetic, so that measuring adds no error of its own. */
    private static double radiansBetween(Quaternion a, Quaternion b) {
        BigDecimal cos = exactDot(a, b);
        BigDecimal squaredSin = exactDot(a, a).multiply(exactDot(b, b)).subtract(cos.multiply(cos));
        return 2 * StrictMath.atan2(Math.sqrt(squaredSin.doubleValue()), Math.abs(cos.doubleValue()));
    }

    private static BigDecimal exactDot(Quaternion a, Quaternion b) {
        List<Double> left = List.of(a.getW(), a.getX(), a.getY(), a.getZ());
        List<Double> right = List.of(b.getW(), b.getX(), b.getY(), b.getZ());
        BigDecimal sum = BigDecimal.ZERO;
        for (int i = 0; i < 4; i++) {
            sum = sum.add(new BigDecimal(left.get(i)).multiply(new BigDecimal(right.get(i))));
        }
        return sum;
    }
}
