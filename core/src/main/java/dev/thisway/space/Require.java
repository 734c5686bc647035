package dev.thisway.space;

/** The checks on arguments. Messages are built apart from them, so that the JIT inlines the checks. */
final class Require {
    private Require() {}

    static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw failure(name, "be finite", value);
        }
        return value;
    }

    /** Returns a vector's image under a matrix. Any coordinate of it shows a bad input, which saves testing three. */
    static Vec3 finiteSource(String name, Vec3 source, Vec3 image) {
        if (!Double.isFinite(image.x())) {
            source.requireFinite(name);
        }
        return image;
    }

    static double notNegative(String name, double value) {
        if (finite(name, value) < 0) {
            throw failure(name, "not be negative", value);
        }
        return value;
    }

    static IllegalArgumentException failure(String name, String rule, Object found) {
        return new IllegalArgumentException(name + " must " + rule + ", got " + found);
    }
}
