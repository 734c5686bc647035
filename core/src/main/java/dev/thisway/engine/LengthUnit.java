package dev.thisway.engine;

/**
 * What 1 means in a position.
 *
 * @param micrometres a whole number, so that the ratio of two units is an exact fraction
 */
public record LengthUnit(String name, long micrometres) {
    public static final LengthUnit METRE = new LengthUnit("m", 1_000_000);
    public static final LengthUnit CENTIMETRE = new LengthUnit("cm", 10_000);
    public static final LengthUnit INCH = new LengthUnit("inches", 25_400);
    public static final LengthUnit STUD = new LengthUnit("studs", 280_000);

    public LengthUnit {
        if (micrometres <= 0) {
            throw new IllegalArgumentException("a unit must be longer than zero, got " + micrometres);
        }
    }

    /** Returns the length of one unit in metres. */
    public double metres() {
        return micrometres / 1e6;
    }
}
