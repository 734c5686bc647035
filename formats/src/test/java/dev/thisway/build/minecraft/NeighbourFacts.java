package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.cube.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts where blocks agree with their neighbours, as the game makes them. It uses none of the turning rules. */
final class NeighbourFacts {
    private static final List<String> CLOCKWISE = List.of("north", "east", "south", "west");
    private static final Map<String, Cell> STEPS = Map.of(
            "north",
            new Cell(0, 0, -1),
            "east",
            new Cell(1, 0, 0),
            "south",
            new Cell(0, 0, 1),
            "west",
            new Cell(-1, 0, 0),
            "up",
            new Cell(0, 1, 0),
            "down",
            new Cell(0, -1, 0));
    private static final BlockState OUTSIDE = BlockState.parse("outside");
    private static final Pattern JUDGED =
            Pattern.compile(".*(chest|_stairs|_door|_bed|piston_head|_button|lever|rail|wall_torch|ladder|_fence)");

    private final Function<Cell, BlockState> stateAt;

    private NeighbourFacts(Blocks<BlockState> blocks) {
        if (blocks.layout() instanceof Layout.Dense dense) {
            stateAt = cell ->
                    dense.bounds().contains(cell) ? blocks.stateAt(dense.grid().indexOf(cell)) : OUTSIDE;
        } else {
            Map<Cell, BlockState> states = new HashMap<>();
            IntStream.range(0, blocks.layout().cellCount())
                    .forEach(i -> states.put(blocks.layout().cellAt(i), blocks.stateAt(i)));
            stateAt = cell -> states.getOrDefault(cell, OUTSIDE);
        }
    }

    /** Returns counts under keys such as "door true". */
    static Map<String, Integer> count(SavedBuild saved) {
        Map<String, Integer> counts = new TreeMap<>();
        for (Blocks<BlockState> blocks : saved.blocks()) {
            NeighbourFacts facts = new NeighbourFacts(blocks);
            for (int index :
                    blocks.indexesOf(state -> JUDGED.matcher(state.name()).matches())) {
                BlockState state = blocks.stateAt(index);
                String kind = state.name()
                        .substring(Math.max(
                                        state.name().lastIndexOf('_'),
                                        state.name().indexOf(':'))
                                + 1);
                counts.merge(
                        kind + " "
                                + facts.holds(
                                        kind,
                                        state.properties(),
                                        blocks.layout().cellAt(index)),
                        1,
                        Integer::sum);
            }
        }
        return counts;
    }

    private boolean holds(String kind, Map<String, String> own, Cell cell) {
        String facing = own.getOrDefault("facing", "north");
        Cell ahead = cell.plus(STEPS.get(facing));
        Cell behind = cell.minus(STEPS.get(facing));
        return switch (kind) {
            case "chest" ->
                own.getOrDefault("type", "single").equals("single")
                        || pairs(
                                own,
                                cell.plus(
                                        STEPS.get(turned(facing, own.get("type").equals("left") ? 1 : 3))),
                                "type",
                                "facing");
            case "door" ->
                pairs(
                        own,
                        cell.plus(STEPS.get(own.get("half").equals("lower") ? "up" : "down")),
                        "half",
                        "facing",
                        "hinge");
            case "bed" -> pairs(own, own.get("part").equals("foot") ? ahead : behind, "part", "facing");
            case "head" -> pairs(own, behind, "extended", "facing");
            case "stairs" -> isCornerOfNeighbour(own, own.get("shape").startsWith("outer") ? ahead : behind);
            case "button", "lever" ->
                !stateAt.apply(
                                own.get("face").equals("wall")
                                        ? behind
                                        : cell.plus(STEPS.get(own.get("face").equals("floor") ? "down" : "up")))
                        .isAir();
            case "rail" ->
                !own.get("shape").startsWith("ascending")
                        || climbs(cell, STEPS.get(own.get("shape").substring("ascending_".length())));
            case "fence" ->
                CLOCKWISE.stream()
                        .noneMatch(side -> own.get(side).equals("true")
                                && stateAt.apply(cell.plus(STEPS.get(side))).isAir());
            default -> !stateAt.apply(behind).isAir();
        };
    }

    private static String turned(String facing, int quarters) {
        return CLOCKWISE.get((CLOCKWISE.indexOf(facing) + quarters) % 4);
    }

    private boolean pairs(Map<String, String> own, Cell partner, String differing, String... shared) {
        Map<String, String> other = stateAt.apply(partner).properties();
        return other.containsKey(differing)
                && !other.get(differing).equals(own.get(differing))
                && Stream.of(shared).allMatch(property -> own.get(property).equals(other.get(property)));
    }

    private boolean isCornerOfNeighbour(Map<String, String> own, Cell neighbour) {
        Map<String, String> other = stateAt.apply(neighbour).properties();
        String side = turned(own.get("facing"), own.get("shape").endsWith("right") ? 1 : 3);
        return own.get("shape").equals("straight")
                || (own.get("half").equals(other.get("half")) && side.equals(other.get("facing")));
    }

    /** The track goes on above the high end, or below the low one. */
    private boolean climbs(Cell cell, Cell rising) {
        Cell slope = rising.plus(STEPS.get("up"));
        return Stream.of(cell.plus(slope), cell.minus(slope))
                .anyMatch(next -> stateAt.apply(next).name().endsWith("rail"));
    }
}
