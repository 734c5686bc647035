package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A node's {@link Ports} for each param2, reduced to what tells whether one state works as the image of another.
 *
 * @param states one for each param2, one for all, or none if the node has no ports
 */
record Wiring(List<State> states) {
    private static final int HEX = 16;

    /**
     * One set of ports.
     *
     * @param pattern is the same for all sets that are turned or mirrored forms of each other
     * @param poses take the pattern's standard form to this one
     */
    record State(int pattern, Symmetry poses) {
        static State of(Ports ports) {
            Ports standard = Orientation.all().stream()
                    .map(ports::turned)
                    .distinct()
                    .min(Comparator.comparing(Ports::sortedText))
                    .orElseThrow();
            return new State(standard.sortedText().hashCode(), Symmetry.where(turn -> standard.mapsOnto(ports, turn)));
        }
    }

    /** Returns whether another node, with its param2, has the ports that this one has once it is turned. */
    boolean mapsOnto(int param2, Orientation turn, Wiring other, int otherParam2) {
        if (states.isEmpty() || other.states.isEmpty()) {
            return states.size() == other.states.size();
        }
        State before = stateOf(param2);
        State after = other.stateOf(otherParam2);
        Orientation pose = Orientation.all().get(Long.numberOfTrailingZeros(before.poses.mask()));
        return before.pattern == after.pattern && after.poses.contains(pose.then(turn));
    }

    /** There are 1, 4, 8 or 24 states, and the top three bits of param2 never choose among them. */
    private State stateOf(int param2) {
        return states.get(param2 % 32 % states.size());
    }

    /** Reads two words for each state. */
    static Wiring parse(List<String> words) {
        List<State> states = new ArrayList<>();
        for (int i = 0; i < words.size(); i += 2) {
            states.add(new State(
                    Integer.parseUnsignedInt(words.get(i), HEX), new Symmetry(Long.parseLong(words.get(i + 1), HEX))));
        }
        return new Wiring(states);
    }

    List<String> toWords() {
        List<String> words = new ArrayList<>();
        for (State state : states) {
            words.add(Integer.toHexString(state.pattern));
            words.add(Long.toHexString(state.poses.mask()));
        }
        return words;
    }
}
