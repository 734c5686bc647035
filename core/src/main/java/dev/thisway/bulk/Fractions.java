package dev.thisway.bulk;

import dev.thisway.space.internal.Slerp;

/** The fractions of a slerp, one for each element. */
final class Fractions extends Batch<Double> {
    private final double[] fractions;

    Fractions(double[] fractions) {
        super(Memory.of(fractions).holding("fractions", 1, 0));
        this.fractions = fractions;
    }

    /** Returns whether a fraction lies beyond the ends of the arc. It refuses those that a single call refuses. */
    static boolean extrapolates(double fraction) {
        if (Math.abs(fraction - 0.5) <= 0.5) {
            return false;
        }
        Slerp.requireFraction(fraction);
        return true;
    }

    boolean anyExtrapolates() {
        boolean any = false;
        for (int i = 0; i < fractions.length; i++) {
            try {
                any |= extrapolates(fractions[i]);
            } catch (IllegalArgumentException e) {
                throw failure(i, e);
            }
        }
        return any;
    }

    @Override
    Double read(int index) {
        return fractions[index];
    }

    @Override
    void write(int index, Double fraction) {
        fractions[index] = fraction;
    }
}
