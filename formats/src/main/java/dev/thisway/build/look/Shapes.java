package dev.thisway.build.look;

import dev.thisway.build.io.Bundled;
import dev.thisway.cube.Direction;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shapes that games have in common. {@code shapes.txt} lists them and explains the notation. */
public final class Shapes {
    private static final int PER_CELL = 16;
    private static final int ROUND_SIDES = 16;

    /** Keeps a marking clear of the face that it lies on. */
    private static final double LIFT = 0.02;

    /** It lies along x. */
    public static final Shape CYLINDER = Shape.between(ring(-0.5, 0.5), ring(0.5, 0.5));

    public static final Shape BALL = ball();

    private static final Map<String, Shape> NAMED = new HashMap<>();

    static {
        for (List<String> line : Bundled.words(Shapes.class, "shapes.txt")) {
            NAMED.put(line.get(0), parse(line.subList(1, line.size())));
        }
    }

    private Shapes() {}

    public static Shape named(String name) {
        Shape shape = NAMED.get(name);
        if (shape == null) {
            throw new IllegalArgumentException("there is no shape called " + name);
        }
        return shape;
    }

    /** Joins names of shapes and boxes. */
    static Shape parse(List<String> words) {
        Shape whole = Shape.NONE;
        for (String word : words) {
            whole = whole.plus(word.contains(",") ? box(word.split("[,/]", -1)) : named(word));
        }
        return whole;
    }

    private static Shape box(String[] numbers) {
        Vec3 min = new Vec3(length(numbers[0]), length(numbers[1]), length(numbers[2]));
        Vec3 max = new Vec3(length(numbers[3]), length(numbers[4]), length(numbers[5]));
        return numbers.length == 6
                ? Shape.box(min, max)
                : Shape.roofed(
                        min, max, (x, z) -> length(numbers[6 + (x == max.x() ? 1 : 0) + (z == max.z() ? 2 : 0)]));
    }

    private static double length(String sixteenths) {
        return Double.parseDouble(sixteenths) / PER_CELL - 0.5;
    }

    /** Returns markings that show which way a body points: a patch on its front, at -z, and an arrow on its top. */
    public static Shape pointer(Shape body) {
        double top = body.reach(Direction.POS_Y) + LIFT;
        Shape arrow =
                Shape.polygon(List.of(new Vec3(0, top, -0.32), new Vec3(0.22, top, 0.18), new Vec3(-0.22, top, 0.18)));
        return arrow.plus(patch(body, Direction.NEG_Z));
    }

    /** Returns markings that show which way a log lies: a patch on each end of y. */
    public static Shape ends(Shape body) {
        return patch(body, Direction.POS_Y).plus(patch(body, Direction.NEG_Y));
    }

    private static Shape patch(Shape body, Direction side) {
        double scale = 0.4;
        Vec3 shift = Vec3.from(side).times(body.reach(side) + LIFT - scale / 2);
        return new Shape(Shape.face(side).corners().stream()
                .map(corner -> corner.times(scale).plus(shift))
                .toList());
    }

    private static List<Vec3> ring(double x, double radius) {
        List<Vec3> ring = new ArrayList<>();
        for (int i = 0; i < ROUND_SIDES; i++) {
            double angle = 2 * Math.PI * i / ROUND_SIDES;
            ring.add(new Vec3(x, radius * Math.cos(angle), radius * Math.sin(angle)));
        }
        return ring;
    }

    private static Shape ball() {
        Shape ball = Shape.NONE;
        double step = 2 * Math.PI / ROUND_SIDES;
        for (int i = 0; i < ROUND_SIDES / 2; i++) {
            ball = ball.plus(Shape.between(latitude(i * step), latitude((i + 1) * step)));
        }
        return ball;
    }

    private static List<Vec3> latitude(double fromPole) {
        return ring(Math.cos(fromPole) / 2, Math.sin(fromPole) / 2);
    }
}
