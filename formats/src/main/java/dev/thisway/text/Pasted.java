package dev.thisway.text;

import java.util.List;

/**
 * What a text says.
 *
 * @param readings one, or for three numbers that do not say what they are, one of each kind that they can be
 * @param notes how it was understood and what was passed over, for a person to check
 */
public record Pasted(List<Placement> readings, List<String> notes) {
    public Pasted {
        readings = List.copyOf(readings);
        notes = List.copyOf(notes);
    }

    public boolean isAmbiguous() {
        return readings.size() > 1;
    }

    /**
     * Returns the only reading.
     *
     * @throws IllegalArgumentException if there are several
     */
    public Placement only() {
        if (isAmbiguous()) {
            throw new IllegalArgumentException("the text can be a position, angles or a scale; give its kind");
        }
        return readings.get(0);
    }
}
