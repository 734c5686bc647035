package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.cube.Orientation;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds how a block stands, by asking the rules that turn it. The picture draws each shape in one pose, and a state is
 * that shape under whichever turn takes the state there.
 */
public final class DrawnPoses {
    /** The values that the drawn pose has not. */
    private static final Map<String, Set<String>> NOT_DRAWN = Map.of(
            "facing", Set.of("north", "east", "west", "up", "down"),
            "axis", Set.of("x", "z"),
            "face", Set.of("wall", "ceiling"),
            "half", Set.of("top"),
            "type", Set.of("top"),
            "hanging", Set.of("true"),
            "hinge", Set.of("left"),
            "shape", Set.of("inner_left", "outer_left"));

    /** A drawn state, and the turn that takes it back to the given one. */
    public record Pose(BlockState drawn, Orientation turn) {}

    /** The mildest turns come first, because a block that cannot follow a turn keeps its state. */
    private final List<StateTurner> turners;

    public DrawnPoses(RuleBook rules) {
        turners = Orientation.all().stream()
                .map(WorldTurn::new)
                .sorted(Comparator.comparing(WorldTurn::isTipped)
                        .thenComparing(WorldTurn::isInverted)
                        .thenComparing(WorldTurn::swapsHands))
                .map(turn -> new StateTurner(turn, rules, List.of()))
                .toList();
    }

    public Pose of(BlockState state) {
        Pose best = new Pose(state, Orientation.IDENTITY);
        for (StateTurner turner : turners) {
            if (distance(best.drawn) == 0) {
                break;
            }
            BlockState image = turner.apply(state).state();
            if (distance(image) < distance(best.drawn)) {
                best = new Pose(image, turner.turn().orientation().inverse());
            }
        }
        return best;
    }

    private static long distance(BlockState state) {
        return state.properties().entrySet().stream()
                .filter(property ->
                        NOT_DRAWN.getOrDefault(property.getKey(), Set.of()).contains(property.getValue()))
                .count();
    }
}
