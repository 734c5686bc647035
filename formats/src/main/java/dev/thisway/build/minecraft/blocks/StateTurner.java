package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.blocks.Outcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Turns the block states of one build. */
public final class StateTurner {
    private static final Set<String> VERTICAL = Set.of("up", "down", "y");

    /** Rules for a combination of properties come before those for a single one. */
    private static final List<Consumer<Draft>> PROPERTY_RULES = List.of(
            Stairs::apply,
            Trapdoors::apply,
            Supports::apply,
            Rails::apply,
            Faces::apply,
            Halves::apply,
            Pointers::apply,
            Hands::apply,
            ModdedProperties::apply);

    private final WorldTurn turn;
    private final UserRules rules;
    private final Unexplained unexplained = new Unexplained();
    private final Map<String, BlockKind> kinds = new HashMap<>();
    private final Map<String, Set<String>> seenVertical = new HashMap<>();

    /** @param evidence the build's states, which show what a modded block's properties can hold */
    public StateTurner(WorldTurn turn, UserRules rules, List<BlockState> evidence) {
        this.turn = turn;
        this.rules = rules;
        for (BlockState state : evidence) {
            for (Map.Entry<String, String> property : state.properties().entrySet()) {
                if (VERTICAL.contains(property.getValue())) {
                    seenVertical
                            .computeIfAbsent(state.name(), name -> new HashSet<>())
                            .add(property.getKey());
                }
            }
        }
    }

    public WorldTurn turn() {
        return turn;
    }

    /** Returns what the states so far, and the data that was turned with them, left open. */
    public Unexplained unexplained() {
        return unexplained;
    }

    public UserRules rules() {
        return rules;
    }

    BlockKind kindOf(BlockState state) {
        return kinds.computeIfAbsent(state.name(), BlockKind::of);
    }

    public Outcome<BlockState> apply(BlockState state) {
        if (turn.isIdentity()) {
            return Outcome.exact(state);
        }
        Draft draft =
                new Draft(state, kindOf(state), turn, seenVertical.getOrDefault(state.name(), Set.of()), unexplained);
        rules.apply(draft);
        WallForms.apply(draft);
        for (Consumer<Draft> rule : PROPERTY_RULES) {
            if (!draft.isSettled()) {
                rule.accept(draft);
            }
        }
        Body.apply(draft);
        return draft.finish();
    }
}
