package dev.thisway.build.gltf.data;

import java.util.Arrays;

/** The lowest and highest number seen in each component. */
final class Extremes {
    private final double[] lowest;
    private final double[] highest;

    Extremes(int components) {
        lowest = new double[components];
        highest = new double[components];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    }

    void include(double[] numbers, int length) {
        int width = lowest.length;
        for (int component = 0; component < width; component++) {
            double low = lowest[component];
            double high = highest[component];
            for (int i = component; i < length; i += width) {
                double number = numbers[i];
                if (number < low) {
                    low = number;
                }
                if (number > high) {
                    high = number;
                }
            }
            lowest[component] = low;
            highest[component] = high;
        }
    }

    boolean fit(NumberType type) {
        for (int i = 0; i < lowest.length; i++) {
            if (lowest[i] < type.lowest || highest[i] > type.highest) {
                return false;
            }
        }
        return true;
    }

    double[] lowestThenHighest() {
        double[] both = Arrays.copyOf(lowest, 2 * lowest.length);
        System.arraycopy(highest, 0, both, lowest.length, highest.length);
        return both;
    }

    /** The bounds must be those of the numbers as they are stored, so they are rounded as those were. */
    void stateIn(Accessor accessor) {
        if (accessor.type == NumberType.FLOAT) {
            for (int i = 0; i < lowest.length; i++) {
                lowest[i] = (float) lowest[i];
                highest[i] = (float) highest[i];
            }
        }
        if (lowest[0] <= highest[0]) {
            accessor.json.set("min", lowest).set("max", highest);
        }
    }
}
