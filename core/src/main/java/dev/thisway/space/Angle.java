package dev.thisway.space;

import org.jspecify.annotations.Nullable;

/**
 * A finite angle of any size. It remembers the unit that it was given in, so {@code ofDegrees(30).degrees()} is exactly
 * 30. Multiples of 90 degrees, and of {@code Math.PI / 2} up to a full turn, give exact rotations.
 */
public final class Angle implements Comparable<Angle> {
    public static final Angle ZERO = ofDegrees(0);

    private static final double TURN = 2 * Math.PI;

    private final double value;
    private final boolean inDegrees;

    private Angle(double value, boolean inDegrees) {
        this.value = value + 0.0; // folds -0.0 into 0.0
        this.inDegrees = inDegrees;
    }

    /** Returns an angle of which 360 make a turn. */
    public static Angle ofDegrees(double degrees) {
        return new Angle(Require.finite("degrees", degrees), true);
    }

    /** Returns an angle of which 2 pi make a turn. */
    public static Angle ofRadians(double radians) {
        return ofRadians(radians, "radians");
    }

    /** As {@link #ofRadians(double)}, for an argument that the exception should call {@code name}. */
    public static Angle ofRadians(double radians, String name) {
        return computed(Require.finite(name, radians));
    }

    /** For radians that a formula produced, which are finite. */
    static Angle computed(double radians) {
        return new Angle(radians, false);
    }

    /** Chooses between the fields, because choosing between the objects would force the JIT to allocate both. */
    static Angle either(boolean condition, Angle yes, Angle no) {
        return new Angle(condition ? yes.value : no.value, condition ? yes.inDegrees : no.inDegrees);
    }

    /** Returns the size in degrees, not wrapped. */
    public double degrees() {
        return inDegrees ? value : Math.toDegrees(value);
    }

    /** Returns the size in radians, not wrapped. */
    public double radians() {
        return inDegrees ? Math.toRadians(value) : value;
    }

    /** Returns the sine, which is exact at quarter turns. */
    public double sin() {
        return Trig.sinCos(radiansWithinTurn()).sin() + 0.0;
    }

    /** Returns the cosine, which is exact at quarter turns. */
    public double cos() {
        return Trig.sinCos(radiansWithinTurn()).cos() + 0.0;
    }

    /** Returns the sum, not wrapped. It stays in degrees if both angles are. */
    public Angle plus(Angle other) {
        boolean degrees = inDegrees && other.inDegrees;
        return new Angle(Require.finite("sum", degrees ? value + other.value : radians() + other.radians()), degrees);
    }

    /** Returns the difference, not wrapped. For the short way round, use {@link #shortestTo}. */
    public Angle minus(Angle other) {
        return plus(other.negated());
    }

    /** Returns a multiple of this angle, not wrapped. */
    public Angle times(double factor) {
        return new Angle(Require.finite("product", value * Require.finite("factor", factor)), inDegrees);
    }

    /** Returns the same turn the other way. */
    public Angle negated() {
        return new Angle(-value, inDegrees);
    }

    /** Returns the equivalent angle above -180 and up to 180 degrees. */
    public Angle wrapped() {
        double turn = inDegrees ? 360 : TURN;
        double near = inDegrees ? value % 360 : radiansWithinTurn();
        return new Angle(near > turn / 2 ? near - turn : near <= -turn / 2 ? near + turn : near, inDegrees);
    }

    /** Returns the shortest signed turn from here to {@code target}. A half turn is +180 degrees. */
    public Angle shortestTo(Angle target) {
        return target.withinTurn().minus(withinTurn()).wrapped();
    }

    /** Returns this angle plus the whole turns that bring it closest to {@code current}: -179 near 179 is 181. */
    public Angle closestTo(Angle current) {
        double goal = current.radians() + current.shortestTo(this).radians();
        // Turns are added to the angle's own number, so that none of its digits is lost to a far larger one.
        boolean near = Math.abs(goal - radians()) < Math.PI;
        Angle start = either(near, this, withinTurn());
        double turns = Math.rint((goal - start.radians()) / TURN);
        return new Angle(Require.finite("result", start.value + turns * (inDegrees ? 360 : TURN)), inDegrees);
    }

    /** Returns this angle moved the short way towards {@code target} by at most {@code limit}, and not wrapped. */
    public Angle turnedTowards(Angle target, Angle limit) {
        Angle turn = shortestTo(target);
        if (Math.abs(turn.radians()) <= Require.notNegative("limit", limit.radians())) {
            return target.closestTo(this);
        }
        return turn.radians() > 0 ? plus(limit) : minus(limit);
    }

    /**
     * Returns an angle of at most a full turn either way that gives the same quaternion, sign included. An angle that
     * is no larger stays as it is.
     */
    public Angle withinTurn() {
        return new Angle(Math.abs(radians()) <= TURN ? value : reduce(value, inDegrees), inDegrees);
    }

    /** An equivalent angle that is small enough for {@link Trig#sinCos}. */
    double radiansWithinTurn() {
        double radians = radians();
        return Math.abs(radians) <= TURN ? radians : reduce(value, inDegrees) * (inDegrees ? Math.toRadians(1) : 1);
    }

    private static double reduce(double value, boolean inDegrees) {
        // Two turns are the period of a quaternion, so this keeps the sign that an engine would give it.
        return inDegrees
                ? Math.IEEEremainder(value, 720)
                : 2 * StrictMath.atan2(StrictMath.sin(value / 2), StrictMath.cos(value / 2));
    }

    /** Orders by signed size, without wrapping. */
    @Override
    public int compareTo(Angle other) {
        int byRadians = Double.compare(radians(), other.radians());
        return byRadians != 0 ? byRadians : Double.compare(degrees(), other.degrees());
    }

    /** Returns whether the sizes are exactly equal in both units. A full turn is not zero. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Angle that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(radians());
    }

    @Override
    public String toString() {
        return value + (inDegrees ? " deg" : " rad");
    }
}
