package dev.thisway.space;

/**
 * Finds the angular velocity at each key of a spline. Between two keys the rotation vector r is a cubic of time, and the
 * angular velocity is J(r)·r'. Asking for the same acceleration on both sides of a key gives that key's velocity from its
 * neighbours', and repeating this settles them all.
 */
final class SplineRates {
    private static final int MOST_SWEEPS = 200;
    private static final double SETTLED = 1e-13;

    /** In radians. Below this the coefficients of J cancel badly, and their limits are as good. */
    private static final double SMALL = 1e-3;

    private final Vec3[] steps;
    private final double[] durations;

    SplineRates(Vec3[] steps, double[] durations) {
        this.steps = steps;
        this.durations = durations;
    }

    Vec3[] solve() {
        Vec3[] linear = new Vec3[steps.length + 1];
        for (int key = 0; key < linear.length; key++) {
            int step = Math.min(key, steps.length - 1);
            linear[key] = steps[step].dividedBy(durations[step]);
        }
        settle(linear, false);
        Vec3[] full = linear.clone();
        return settle(full, true) ? full : linear;
    }

    private boolean settle(Vec3[] rates, boolean withCurvature) {
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            double change = 0;
            double largest = 0;
            for (int key = 1; key < steps.length; key++) {
                Vec3 rate = rateAt(key, rates, withCurvature);
                change = Math.max(change, rate.distanceTo(rates[key]));
                largest = Math.max(largest, rate.length());
                rates[key] = rate;
            }
            if (Double.isFinite(change) && change <= SETTLED * largest) {
                return true;
            }
        }
        return false;
    }

    private Vec3 rateAt(int key, Vec3[] rates, boolean withCurvature) {
        Vec3 before = steps[key - 1];
        Vec3 after = steps[key];
        double perBefore = 1 / durations[key - 1];
        double perAfter = 1 / durations[key];
        Vec3 sum = before.times(6 * perBefore * perBefore)
                .plus(after.times(6 * perAfter * perAfter))
                .minus(angularRate(before, rates[key - 1]).times(2 * perBefore))
                .minus(vectorRate(after, rates[key + 1]).times(2 * perAfter))
                .minus(withCurvature ? curvature(before, vectorRate(before, rates[key])) : Vec3.ZERO);
        return sum.dividedBy(4 * (perBefore + perAfter));
    }

    /** J(r)·v. */
    private static Vec3 angularRate(Vec3 r, Vec3 v) {
        return v.minus(r.cross(v).times(first(r.length())))
                .plus(r.cross(r.cross(v)).times(second(r.length())));
    }

    /** The inverse of {@link #angularRate}. */
    static Vec3 vectorRate(Vec3 r, Vec3 rate) {
        double angle = r.length();
        double factor = angle < SMALL ? 1.0 / 12 : (1 - angle / 2 / Math.tan(angle / 2)) / (angle * angle);
        return rate.plus(r.cross(rate).times(0.5)).plus(r.cross(r.cross(rate)).times(factor));
    }

    /** The acceleration that comes from the change of J, where r changes at the rate v. */
    private static Vec3 curvature(Vec3 r, Vec3 v) {
        double angle = r.length();
        double squared = angle * angle;
        double firstSlope = angle < SMALL ? -1.0 / 12 : (Math.sin(angle) / angle - 2 * first(angle)) / squared;
        double secondSlope = angle < SMALL ? -1.0 / 60 : (first(angle) - 3 * second(angle)) / squared;
        Vec3 across = r.cross(v);
        return r.cross(across)
                .times(secondSlope)
                .minus(across.times(firstSlope))
                .times(r.dot(v))
                .plus(v.cross(across).times(second(angle)));
    }

    private static double first(double angle) {
        return angle < SMALL ? 0.5 - angle * angle / 24 : (1 - Math.cos(angle)) / (angle * angle);
    }

    private static double second(double angle) {
        return angle < SMALL ? 1.0 / 6 : (angle - Math.sin(angle)) / (angle * angle * angle);
    }
}
