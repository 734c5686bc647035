package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.cube.Orientation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every state of the game under all 48 orientations, against the game's own outline and collision shapes. */
class ShapeOracleTest {
    /** Properties that may differ between a state and its image. A state with other values is not a candidate. */
    private static final Pattern ORIENTING = Pattern.compile(
            "facing|axis|rotation|half|shape|hinge|face|attachment|hanging|vertical_direction|orientation|side_chain"
                    + "|north|east|south|west|up|down|slot_._occupied");

    /** The game shifts these by an amount that it takes from their position, and the data has one such shift. */
    static final Pattern SHIFTED = Pattern.compile(
            ".*(allium|bamboo|bamboo_sapling|bluet|cornflower|daisy|dandelion|dripstone|eyeblossom|orchid|poppy|propagule"
                    + "|wither_rose|spike|torchflower|tulip|valley)");

    private static final Set<String> ILLEGAL = new TreeSet<>();
    private static final Set<String> MISSED = new TreeSet<>();
    private static final Set<String> WRONGLY_EXACT = new TreeSet<>();
    private static final Set<String> LOST_UPRIGHT = new TreeSet<>();
    private static int judged;

    private record Shapes(Solid outline, Solid collision) {
        static Shapes of(GameData.State state) {
            return new Shapes(state.outline(), state.collision());
        }

        Shapes turned(Orientation turn) {
            return new Shapes(outline.turned(turn), collision.turned(turn));
        }
    }

    @BeforeAll
    static void turnEverything() {
        List<StateTurner> turners = Orientation.all().stream()
                .map(turn -> new StateTurner(new WorldTurn(turn), new RuleBook(List.of(), List.of()), List.of()))
                .toList();
        for (GameData.Block block : GameData.BLOCKS.values()) {
            Map<String, Set<Shapes>> available = new HashMap<>();
            block.states()
                    .values()
                    .forEach(state -> available
                            .computeIfAbsent(fixedPart(state.state()), added -> new HashSet<>())
                            .add(Shapes.of(state)));
            for (GameData.State state : block.states().values()) {
                Set<Shapes> candidates = available.get(fixedPart(state.state()));
                turners.forEach(turner -> judge(state, turner, candidates));
            }
        }
    }

    private static String fixedPart(BlockState state) {
        Map<String, String> fixed = new TreeMap<>(state.properties());
        fixed.keySet().removeIf(property -> ORIENTING.matcher(property).matches());
        if (state.name().endsWith("_trapdoor")) {
            fixed.remove("open");
        } else if (state.name().endsWith("_slab") || state.name().endsWith("chest")) {
            fixed.remove("type");
        }
        return fixed.toString();
    }

    private static void judge(GameData.State state, StateTurner turner, Set<Shapes> candidates) {
        WorldTurn turn = turner.turn();
        Outcome<BlockState> outcome = turner.apply(state.state());
        GameData.State result = lookUp(outcome.state());
        Shapes image = Shapes.of(state).turned(turn.orientation());
        String name = state.state().name();
        judged++;
        if (turn.isUpright() && outcome.verdict().isLoss()) {
            LOST_UPRIGHT.add(name);
        }
        if (result == null) {
            ILLEGAL.add(outcome.state().toString());
        } else if (!image.equals(Shapes.of(result)) && candidates.contains(image)) {
            MISSED.add((turn.isUpright() ? "upright " : turn.isInverted() ? "inverted " : "tipped ")
                    + name.replaceAll(".*[:_]", "") + ", " + outcome.verdict());
        } else if (!image.equals(Shapes.of(result)) && outcome.verdict() == Verdict.EXACT) {
            WRONGLY_EXACT.add(name);
        }
    }

    private static GameData.State lookUp(BlockState state) {
        GameData.Block block = GameData.BLOCKS.get(BlockState.pathOf(state.name()));
        GameData.State inOrder = block.states().get(state.toString());
        return inOrder != null
                ? inOrder
                : block.states().values().stream()
                        .filter(other -> other.state().equals(state))
                        .findAny()
                        .orElse(null);
    }

    @Test
    void everyResultIsLegal() {
        assertThat(judged).isEqualTo(32_366 * 48);
        assertThat(ILLEGAL).isEmpty();
    }

    @Test
    void theTurnedShapeIsFoundWhereItExistsButForTheListedExceptions() {
        assertThat(MISSED)
                .containsExactlyInAnyOrder(
                        "tipped door, nearest",
                        "tipped bell, nearest",
                        "inverted bell, nearest",
                        "tipped wire, nearest",
                        "tipped stem, nearest",
                        "inverted crop, nearest");
    }

    @Test
    void whatIsCalledExactHasTheTurnedShape() {
        assertThat(WRONGLY_EXACT).allMatch(SHIFTED.asMatchPredicate());
    }

    @Test
    void nothingIsLostWhileUpStaysUp() {
        assertThat(LOST_UPRIGHT).isEmpty();
    }
}
