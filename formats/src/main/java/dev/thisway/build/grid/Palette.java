package dev.thisway.build.grid;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Numbers distinct states in the order in which they come. */
public final class Palette<S> {
    /** A cell holds an unsigned short. The largest game has half as many states in all. */
    public static final int MOST_STATES = 1 << 16;

    static final String PAST_LIMIT = "past the limit of " + MOST_STATES + " distinct block states";

    private final List<S> states;
    private final Map<S, Short> numbers = new HashMap<>();

    public Palette() {
        this(List.of());
    }

    /** Goes on from states that have their numbers already. */
    public Palette(List<S> numbered) {
        states = new ArrayList<>(numbered);
        for (int number = 0; number < states.size(); number++) {
            numbers.putIfAbsent(states.get(number), (short) number);
        }
    }

    /** Returns the number for a cell that holds a state, or nothing if it is new and the palette is full. */
    public Optional<Short> add(S state) {
        Short number = numbers.get(state);
        if (number == null && states.size() < MOST_STATES) {
            number = (short) states.size();
            numbers.put(state, number);
            states.add(state);
        }
        return Optional.ofNullable(number);
    }

    /** Does as {@link #add}, and blames a file if the palette is full. */
    public short numberOf(S state, Path file) throws BadInputException {
        return add(state).orElseThrow(() -> new BadInputException(file, "it is " + PAST_LIMIT + "; save it in parts"));
    }

    public List<S> states() {
        return List.copyOf(states);
    }
}
