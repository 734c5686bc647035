package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns a command's test for a block, in which a property that is left out may have any value. */
public final class StatePatterns {
    private StatePatterns() {}

    /** Returns the pattern that matches just the images of what this one matches, if there is one. */
    public static Optional<BlockState> turn(BlockState pattern, StateTurner states) {
        if (pattern.properties().isEmpty() && !states.turn().isTipped()) {
            return Optional.of(pattern);
        }
        Map<String, List<String>> legal = states.kindOf(pattern).legal();
        Set<BlockState> images = new HashSet<>();
        for (BlockState state : matching(pattern, legal)) {
            Outcome<BlockState> image = states.apply(state);
            if (image.verdict().compareTo(Verdict.PLACED) > 0
                    || !image.state().name().equals(pattern.name())) {
                return Optional.empty();
            }
            images.add(image.state());
        }
        Map<String, String> shared =
                new LinkedHashMap<>(images.iterator().next().properties());
        images.forEach(image -> shared.entrySet().retainAll(image.properties().entrySet()));
        BlockState turned = new BlockState(pattern.name(), shared);
        return matching(turned, legal).size() == images.size() ? Optional.of(turned) : Optional.empty();
    }

    /** Returns the property that holds after the turn what this one held, if there is just one. */
    public static Optional<String> turnName(String block, String property, StateTurner states) {
        boolean namesPlace = property.startsWith("slot_")
                || Arrays.stream(property.split("_", -1)).anyMatch(word -> Sides.named(word) != null);
        if (!namesPlace) {
            return Optional.of(property);
        }
        BlockState any = new BlockState(block, Map.of());
        String value = states.kindOf(any)
                .legal()
                .getOrDefault(property, List.of("true"))
                .get(0);
        return turn(any.with(property, value), states)
                .map(image -> List.copyOf(image.properties().keySet()))
                .filter(names -> names.size() == 1)
                .map(names -> names.get(0));
    }

    private static List<BlockState> matching(BlockState pattern, Map<String, List<String>> legal) {
        List<BlockState> states = List.of(pattern);
        for (Map.Entry<String, List<String>> property : legal.entrySet()) {
            if (!pattern.properties().containsKey(property.getKey())) {
                List<BlockState> fuller = new ArrayList<>();
                for (BlockState state : states) {
                    property.getValue().forEach(value -> fuller.add(state.with(property.getKey(), value)));
                }
                states = fuller;
            }
        }
        return states;
    }
}
