package dev.thisway.build.blocks;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the distinct states of a file as it is read. */
public final class Palette<S> {
    /** A cell holds an unsigned short. The largest game has half as many states in all. */
    public static final int MOST_STATES = 1 << 16;

    private final Path file;
    private final List<S> states = new ArrayList<>();
    private final Map<S, Short> numbers = new HashMap<>();

    public Palette(Path file) {
        this.file = file;
    }

    /** Returns the number for a cell that holds this state. */
    public short numberOf(S state) throws BadInputException {
        Short known = numbers.get(state);
        if (known != null) {
            return known;
        }
        if (states.size() == MOST_STATES) {
            throw new BadInputException(
                    file, "it is past the limit of " + MOST_STATES + " distinct block states; save it in parts");
        }
        short number = (short) states.size();
        numbers.put(state, number);
        states.add(state);
        return number;
    }

    public List<S> states() {
        return List.copyOf(states);
    }
}
