package dev.thisway.build.look;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A solid as triangles, in no particular winding. The origin is the centre of its cell, whose side is 1.
 *
 * @param corners three for each triangle
 */
public record Shape(List<Vec3> corners) {
    public static final Shape NONE = new Shape(List.of());
    public static final Shape CUBE = box(Vec3.ONE.times(-0.5), Vec3.ONE.times(0.5));

    public Shape {
        corners = List.copyOf(corners);
    }

    public static Shape box(Vec3 min, Vec3 max) {
        return roofed(min, max, (x, z) -> max.y());
    }

    /** Returns a box whose top has, at each corner, the height that {@code roof} gives for that x and z. */
    static Shape roofed(Vec3 min, Vec3 max, DoubleBinaryOperator roof) {
        double[] xs = {min.x(), max.x(), max.x(), min.x()};
        double[] zs = {min.z(), min.z(), max.z(), max.z()};
        List<Vec3> floor = new ArrayList<>();
        List<Vec3> top = new ArrayList<>();
        for (int i = 0; i < xs.length; i++) {
            floor.add(new Vec3(xs[i], min.y(), zs[i]));
            top.add(new Vec3(xs[i], roof.applyAsDouble(xs[i], zs[i]), zs[i]));
        }
        return between(floor, top);
    }

    /** Joins two convex outlines with as many corners each. */
    static Shape between(List<Vec3> one, List<Vec3> other) {
        Shape solid = polygon(one).plus(polygon(other));
        for (int i = 0; i < one.size(); i++) {
            int next = (i + 1) % one.size();
            solid = solid.plus(polygon(List.of(one.get(i), one.get(next), other.get(next), other.get(i))));
        }
        return solid;
    }

    /** Fans out from the first corner. */
    static Shape polygon(List<Vec3> outline) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 2; i < outline.size(); i++) {
            corners.addAll(List.of(outline.get(0), outline.get(i - 1), outline.get(i)));
        }
        return new Shape(corners);
    }

    /** Returns one face of {@link #CUBE}. */
    static Shape face(Direction side) {
        Vec3 middle = Vec3.from(side).times(0.5);
        Vec3 u = Vec3.from((side.axis() == Axis.X ? Axis.Y : Axis.X).positive()).times(0.5);
        Vec3 v = Vec3.from(side).cross(u);
        return polygon(List.of(
                middle.plus(u).plus(v),
                middle.plus(u).minus(v),
                middle.minus(u).minus(v),
                middle.minus(u).plus(v)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && corners.equals(that.corners);
    }

    /** A ball has hundreds of corners, and is looked up for each part. Three tell most shapes apart. */
    @Override
    public int hashCode() {
        int count = corners.size();
        return count == 0 ? 0 : Objects.hash(count, corners.get(0), corners.get(count / 2), corners.get(count - 1));
    }

    public boolean isEmpty() {
        return corners.isEmpty();
    }

    public int triangles() {
        return corners.size() / 3;
    }

    public Shape plus(Shape other) {
        List<Vec3> both = new ArrayList<>(corners);
        both.addAll(other.corners);
        return new Shape(both);
    }

    public Shape turned(Orientation turn) {
        return mapped(new Affine(Vec3.ZERO, Matrix3.from(turn)));
    }

    public Shape mapped(Affine mapping) {
        return new Shape(corners.stream().map(mapping::pointToWorld).toList());
    }

    /** Returns how far it reaches from the origin in a direction. */
    public double reach(Direction direction) {
        Vec3 unit = Vec3.from(direction);
        return corners.stream().mapToDouble(unit::dot).max().orElse(0);
    }
}
