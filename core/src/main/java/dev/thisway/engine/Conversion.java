package dev.thisway.engine;

import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;

/**
 * Takes values from one engine's coordinates to another's. With C the change of axes and k the ratio of units, a
 * position becomes {@code k·C·p} and a rotation {@code C·R·Cᵀ}. Changing axes only moves numbers and signs, so it adds
 * no rounding.
 */
public final class Conversion {
    private final Engine from;
    private final Engine to;
    private final Keep keep;
    private final boolean cameras;

    /** Lengths are multiplied by one and divided by the other, so that 7 cm are 0.07 m and not 0.07000000000000001. */
    private final double numerator;

    private final double denominator;

    private final Orientation world;
    private final Orientation local;
    private final Matrix3 worldMatrix;

    /** What is left to turn about an object's own axes, where they change differently from the world's. */
    private final Rotation ownTurn;

    private Conversion(Engine from, Engine to, Keep keep, boolean cameras, double numerator, double denominator) {
        this.from = from;
        this.to = to;
        this.keep = keep;
        this.cameras = cameras;
        this.numerator = numerator;
        this.denominator = denominator;
        this.world = keep.axesIn(from).to(keep.axesIn(to));
        this.local = cameras ? from.camera().to(to.camera()) : world;
        this.worldMatrix = Matrix3.from(world);
        this.ownTurn = Rotation.from(local.inverse().then(world));
    }

    static Conversion of(Engine from, Engine to) {
        long source = from.unit().micrometres();
        long target = to.unit().micrometres();
        double common = (double) greatestCommonDivisor(source, target);
        return new Conversion(from, to, Keep.FORWARD, false, source / common, target / common);
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }

    /** Returns a conversion that keeps another horizontal direction. */
    public Conversion keeping(Keep direction) {
        return new Conversion(from, to, direction, cameras, numerator, denominator);
    }

    /** Returns a conversion for cameras and lights, which then see what they saw, whichever way their own axes lie. */
    public Conversion forCameras() {
        return new Conversion(from, to, keep, true, numerator, denominator);
    }

    /** As {@link #forCameras()}, where a file format fixes the cameras' own axes. They must have the engines' hands. */
    public Conversion forCameras(Axes source, Axes target) {
        return new Conversion(from.withCamera(source), to.withCamera(target), keep, true, numerator, denominator);
    }

    /** Returns a conversion that multiplies lengths by a positive factor, in place of the ratio of units. */
    public Conversion withLengthFactor(double factor) {
        if (!(factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException("the factor for lengths must be positive and finite, got " + factor);
        }
        return new Conversion(from, to, keep, cameras, factor, 1);
    }

    /** Returns a conversion for lengths that are not in the source's own unit. A factor that was given stays. */
    public Conversion withSourceUnit(LengthUnit unit) {
        Conversion usual = of(from, to);
        if (numerator != usual.numerator || denominator != usual.denominator) {
            return this;
        }
        Conversion ratio = of(from.withUnit(unit), to);
        return new Conversion(from, to, keep, cameras, ratio.numerator, ratio.denominator);
    }

    /** Returns the way back. */
    public Conversion inverse() {
        return new Conversion(to, from, keep, cameras, denominator, numerator);
    }

    public Engine from() {
        return from;
    }

    public Engine to() {
        return to;
    }

    /** Returns the horizontal direction that is kept. */
    public Keep kept() {
        return keep;
    }

    /** Returns whether it came from {@link #forCameras}. */
    public boolean isForCameras() {
        return cameras;
    }

    /** Returns k. */
    public double lengthFactor() {
        return numerator / denominator;
    }

    /** Returns what a length is multiplied by, before it is divided by {@link #lengthDenominator}. */
    public double lengthNumerator() {
        return numerator;
    }

    /** Returns the divisor of k. For a ratio of units, both parts are whole numbers. */
    public double lengthDenominator() {
        return denominator;
    }

    /** Returns C, which mirrors if the engines differ in handedness. */
    public Orientation changeOfAxes() {
        return world;
    }

    /** Converts a point or a displacement: axes and unit. */
    public Vec3 convertPosition(Vec3 position) {
        return convertDirection(position)
                .times(numerator)
                .dividedBy(denominator)
                .requireFinite("the converted position");
    }

    /** Converts the axes only, so that a unit vector stays one. */
    public Vec3 convertDirection(Vec3 direction) {
        return worldMatrix.times(direction.requireFinite("vector")).plus(Vec3.ZERO);
    }

    /** Converts an angular velocity or a rotation vector, which a change of hand reverses. */
    public Vec3 convertSpin(Vec3 spin) {
        return convertDirection(world.isMirror() ? spin.negated() : spin);
    }

    /** Moves each factor of a scale, with its sign, to the place of its axis. */
    public Vec3 convertScale(Vec3 scale) {
        Matrix3 change = Matrix3.from(local);
        Vec3 moved = change.times(scale.requireFinite("scale"));
        return Matrix3.ofDiagonal(change.times(Vec3.ONE)).times(moved).plus(Vec3.ZERO);
    }

    /** Converts a rotation. Except for cameras, the quaternion keeps its w. */
    public Rotation convert(Rotation rotation) {
        Quaternion q = rotation.toQuaternion();
        Vec3 axis = worldMatrix
                .times(new Vec3(q.x(), q.y(), q.z()))
                .times(world.isMirror() ? -1 : 1)
                .plus(Vec3.ZERO);
        Rotation converted = Rotation.ofXyzw(axis.x(), axis.y(), axis.z(), q.w());
        return cameras ? ownTurn.then(converted) : converted;
    }

    /** Converts position and rotation. */
    public Frame convert(Frame frame) {
        return Frame.fromMatrix(convertPosition(frame.position()), convert(frame.matrix()));
    }

    /** Converts position, rotation and scale. */
    public Transform convert(Transform transform) {
        return new Transform(
                convertPosition(transform.position()), convert(transform.rotation()), convertScale(transform.scale()));
    }

    /** Converts any matrix and position, shear included. The matrix's numbers only move and change sign. */
    public Affine convert(Affine affine) {
        return new Affine(convertPosition(affine.position()), convert(affine.matrix()));
    }

    private Matrix3 convert(Matrix3 matrix) {
        return worldMatrix.times(matrix).times(Matrix3.from(local).transposed());
    }
}
