package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.minecraft.packs.CalledFunctions;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    private final RuleBook rules;
    private final int dataVersion;
    private final Comparators comparators;
    private final List<BlockState> evidence;
    private final boolean hasTodaysKeys;
    private @Nullable Drivetrain drivetrain;
    private @Nullable Boolean exchangesChestHalves;
    private @Nullable ChestHalves oldChestHalves;
    private @Nullable StateTurner ownMirror;
    private @Nullable Resaved resaved;
    private @Nullable IdlePoints idlePoints;
    private @Nullable Path file;
    private List<Path> namedPacks = List.of();
    private @Nullable CalledFunctions calledFunctions;
    private final Unexplained unexplained;
    private final Map<String, KnownBlock> kinds = new HashMap<>();
    private final Map<String, Set<String>> seenVertical = new HashMap<>();

    /** @param evidence the build's states, which show what a modded block's properties can hold */
    public StateTurner(WorldTurn turn, RuleBook rules, List<BlockState> evidence) {
        this(turn, rules, evidence, 0, new Comparators(List.of()));
    }

    /** Makes one for a whole build, whose data version is 0 if it is not known. */
    public StateTurner(
            WorldTurn turn, RuleBook rules, List<BlockState> evidence, int dataVersion, Comparators comparators) {
        this(
                turn,
                rules,
                evidence,
                dataVersion,
                comparators,
                dataVersion >= GameVersions.FLATTENING,
                new Unexplained());
    }

    /** Makes one for a build that is known to be Java Edition's from 1.13 on, whatever version it gives. */
    public static StateTurner ofFlattened(
            WorldTurn turn, RuleBook rules, List<BlockState> evidence, int dataVersion, Comparators comparators) {
        return new StateTurner(turn, rules, evidence, dataVersion, comparators, true, new Unexplained());
    }

    private StateTurner(
            WorldTurn turn,
            RuleBook rules,
            List<BlockState> evidence,
            int dataVersion,
            Comparators comparators,
            boolean hasTodaysKeys,
            Unexplained unexplained) {
        this.unexplained = unexplained;
        this.evidence = evidence;
        this.hasTodaysKeys = hasTodaysKeys;
        this.dataVersion = dataVersion;
        this.comparators = comparators;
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

    /** Returns the structures that the data which was turned so far saves and lays. */
    public Resaved resaved() {
        if (resaved == null) {
            resaved = new Resaved();
        }
        return resaved;
    }

    /** Most builds have no command and no structure block, and need not compile its patterns. */
    public void reportResaved(Tally tally) {
        if (resaved != null) {
            resaved.report(tally);
        }
    }

    public IdlePoints idlePoints() {
        if (idlePoints == null) {
            idlePoints = new IdlePoints();
        }
        return idlePoints;
    }

    /** Lets all the turners of a world gather these in one place. */
    public StateTurner sharing(IdlePoints shared) {
        this.idlePoints = shared;
        return this;
    }

    /** Lets calls of functions be judged by the data packs around the build's file, and by these. */
    public StateTurner findingFunctions(Path build, List<Path> packs) {
        this.file = build;
        this.namedPacks = packs;
        return this;
    }

    /** Returns null if there is nowhere to look for them. */
    public @Nullable CalledFunctions calledFunctions() {
        if (calledFunctions == null && file != null) {
            calledFunctions = new CalledFunctions(file, namedPacks, dataVersion);
        }
        return calledFunctions;
    }

    /** Only a called function's predicates are read. */
    public boolean isPlainPredicate(String name) {
        return calledFunctions != null && calledFunctions.isPlainPredicate(name);
    }

    public void reportFunctions(Tally tally) {
        if (calledFunctions != null) {
            calledFunctions.report(tally);
        }
    }

    public int dataVersion() {
        return dataVersion;
    }

    /** Tells whether its tags are those of Java Edition from 1.13 on, which are the only ones that are listed. */
    public boolean hasTodaysKeys() {
        return hasTodaysKeys;
    }

    public Drivetrain drivetrain() {
        if (drivetrain == null) {
            drivetrain = new Drivetrain(turn, rules, evidence);
        }
        return drivetrain;
    }

    /** A world's states are not at hand, so there any version that has shelves may hold one. */
    public boolean mayMoveShelfSlots() {
        boolean mayHaveShelf = evidence.isEmpty()
                ? dataVersion >= GameVersions.V1_20
                : evidence.stream().anyMatch(Comparators::isShelf);
        return mayHaveShelf && Hands.turnSlot(0, 2, this) != 0;
    }

    /** Tells whether the build has a double chest whose halves exchange their contents. Any world may. */
    public boolean exchangesChestHalves() {
        if (exchangesChestHalves == null) {
            exchangesChestHalves = evidence.isEmpty()
                    ? hasTodaysKeys && turn.swapsHands()
                    : ChestHalves.anyChangesHands(evidence, this);
        }
        return exchangesChestHalves;
    }

    /** Returns the halves that are exchanged in the whole build, which must be Java Edition's from before 1.13. */
    public ChestHalves oldChestHalves() {
        if (oldChestHalves == null) {
            oldChestHalves = OldChests.halvesIn(comparators.parts(), turn);
        }
        return oldChestHalves;
    }

    public Comparators comparators() {
        return comparators;
    }

    public RuleBook rules() {
        return rules;
    }

    KnownBlock kindOf(BlockState state) {
        return kinds.computeIfAbsent(state.name(), name -> KnownBlock.of(rules.modelOf(name)));
    }

    /** Mirrors a state that is drawn in a frame of its own, where no comparator reads it, whatever the build's turn is. */
    public Outcome<BlockState> mirrorInOwnX(BlockState state) {
        if (ownMirror == null) {
            WorldTurn mirror = new WorldTurn(Orientation.mirror(Axis.X));
            ownMirror = new StateTurner(
                    mirror, rules, evidence, dataVersion, new Comparators(List.of()), hasTodaysKeys, unexplained);
        }
        return ownMirror.apply(state);
    }

    public Outcome<BlockState> apply(BlockState state) {
        if (turn.isIdentity()) {
            return Outcome.exact(state);
        }
        Draft draft = new Draft(state, this, seenVertical.getOrDefault(state.name(), Set.of()));
        RuledProperties.apply(draft, rules.of(state.name()));
        WallForms.apply(draft);
        for (Consumer<Draft> rule : PROPERTY_RULES) {
            if (!draft.isSettled()) {
                rule.accept(draft);
            }
        }
        Hands.turnOnAfterMirror(draft);
        Body.apply(draft);
        return draft.finish();
    }
}
