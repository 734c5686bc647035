package dev.thisway.space;

import java.util.Arrays;
import java.util.List;

/**
 * Rotations at given times, and the motion between them. Each step goes the shorter way round. Before the first time and
 * after the last, the rotation stands still.
 */
public final class Keyframes {
    private final double[] times;
    private final List<Rotation> rotations;

    /** From each key to the next, as a rotation vector in the body's own axes. */
    private final Vec3[] steps;

    private final Vec3[] rates;

    private Keyframes(double[] times, List<Rotation> rotations) {
        this.times = times;
        this.rotations = rotations;
        steps = new Vec3[times.length - 1];
        double[] durations = new double[steps.length];
        for (int i = 0; i < steps.length; i++) {
            durations[i] = times[i + 1] - times[i];
            if (!(durations[i] > 0 && Double.isFinite(durations[i]))) {
                throw Require.failure("times", "be finite and increase", times[i] + " and then " + times[i + 1]);
            }
            steps[i] = rotations.get(i + 1).then(rotations.get(i).inverse()).toRotationVector();
        }
        rates = new SplineRates(steps, durations).solve();
    }

    /** Returns the motion through two or more rotations, at times that increase. */
    public static Keyframes of(double[] times, List<Rotation> rotations) {
        if (times.length < 2 || times.length != rotations.size()) {
            throw Require.failure(
                    "times", "be two or more, and as many as rotations, " + rotations.size(), times.length);
        }
        return new Keyframes(times.clone(), List.copyOf(rotations));
    }

    /** Returns the rotation on a motion that has a constant speed from each key to the next. */
    public Rotation slerpAt(double time) {
        int key = keyBefore(time);
        return rotations.get(key).slerp(rotations.get(key + 1), fraction(key, time));
    }

    /**
     * Returns the rotation on a cubic spline, whose angular velocity and acceleration do not jump at the keys. It starts
     * and ends at the speed of {@link #slerpAt}. Where large steps at very uneven times allow no such spline, the
     * acceleration may jump.
     */
    public Rotation splineAt(double time) {
        int key = keyBefore(time);
        double u = fraction(key, time);
        if (u == 1) {
            return rotations.get(key + 1);
        }
        double duration = times[key + 1] - times[key];
        Vec3 arriving = SplineRates.vectorRate(steps[key], rates[key + 1]);
        Vec3 turn = steps[key]
                .times(u * u * (3 - 2 * u))
                .plus(rates[key].times(duration * u * (1 - u) * (1 - u)))
                .minus(arriving.times(duration * u * u * (1 - u)));
        return Rotation.fromRotationVector(turn).then(rotations.get(key));
    }

    private int keyBefore(double time) {
        int found = Arrays.binarySearch(times, Require.finite("time", time));
        return Math.max(0, Math.min(steps.length - 1, found >= 0 ? found : -found - 2));
    }

    private double fraction(int key, double time) {
        return Math.max(0, Math.min(1, (time - times[key]) / (times[key + 1] - times[key])));
    }
}
