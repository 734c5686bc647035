package dev.thisway.build.look;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** Every copy of one shape in a {@link Picture}, in the form that a graphics card takes. */
public final class Batch {
    /** What the copies have in common. A marking is drawn in a shade of its look's colour. */
    public record Style(Shape shape, boolean isClear, boolean isMarking) {}

    private final Style style;
    private float[] numbers = new float[16];
    private int length;

    Batch(Style style) {
        this.style = style;
    }

    public Style style() {
        return style;
    }

    /**
     * Returns for each copy the index of its look and its position, counted from {@link Picture#min}. For a part, the
     * three columns of its matrix follow.
     */
    public FloatBuffer copies() {
        return FloatBuffer.wrap(numbers, 0, length).asReadOnlyBuffer();
    }

    void add(float number) {
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * length);
        }
        numbers[length++] = number;
    }
}
