package dev.thisway.build.minecraft;

import static dev.thisway.build.minecraft.blocks.Sides.COMPASS;
import static dev.thisway.build.minecraft.blocks.Sides.NORTH;
import static dev.thisway.build.minecraft.blocks.Sides.UP;

import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.NameRules;
import dev.thisway.build.look.Shape;
import dev.thisway.build.look.Shapes;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What blocks look like: the shape is told from the name, and the way it is turned from the properties. */
final class BlockLooks {
    private static final NameRules<Shape> SHAPES = NameRules.ofShapes(BlockLooks.class);
    private static final Orientation HALF_TURN = Orientation.quarterTurns(Axis.Y, 2);
    private static final double DEGREES_A_STEP = 22.5;
    private static final Set<String> JOINED = Set.of("true", "low", "tall", "side", "up");

    private final BlockState state;

    private BlockLooks(BlockState state) {
        this.state = state;
    }

    static Appearance of(SavedBuild saved, StateTurner turner) {
        List<Appearance.Region> regions = new ArrayList<>();
        List<BlockState> states = saved.states();
        if (saved instanceof Litematic litematic) {
            for (LitematicRegion region : litematic.regions()) {
                Cell lowest = LitematicRegion.boxOf(region.tags()).min();
                regions.add(new Appearance.Region(
                        region.blocks(), lowest.minus(litematic.bounds().min())));
            }
        } else if (!saved.blocks().isEmpty()) {
            // A structure's further palettes are variants of the same cells.
            regions.add(new Appearance.Region(saved.blocks().get(0), Cell.ORIGIN));
            states = saved.blocks().get(0).palette();
        }
        List<Look> looks = states.stream()
                .map(state -> lookOf(state).withCause(turner.apply(state).cause()))
                .toList();
        return new Appearance(COMPASS, looks, regions, List.of());
    }

    static Look lookOf(BlockState state) {
        return new BlockLooks(state).look();
    }

    private Look look() {
        String sorted = new TreeMap<>(state.properties()).toString();
        Optional<Shape> known = SHAPES.find(BlockState.pathOf(state.name()) + "[" + sorted);
        Shape body = known.orElse(Shape.CUBE);
        String properties = state.toString().substring(state.name().length());
        Look look = Look.of(state.name(), properties, known.isEmpty() || body.isEmpty() ? body : body.plus(arms()));
        if (get("axis").matches("[xyz]")) {
            Axis about = get("axis").equals("x") ? Axis.Z : Axis.X;
            return look.withMarking(known.isEmpty() ? Shapes.ends(body) : Shape.NONE)
                    .turned(Orientation.quarterTurns(about, get("axis").equals("y") ? 0 : 1));
        }
        Optional<Direction> facing = Sides.NUMBERED.stream()
                .filter(side -> COMPASS.nameOf(side).equals(get("facing")))
                .findFirst();
        boolean hasSteps = get("rotation").matches("\\d{1,2}");
        if (known.isEmpty() && (facing.isPresent() || hasSteps)) {
            look = look.withMarking(Shapes.pointer(body).turned(HALF_TURN));
        }
        look = look.turned(ownMirror().then(facing.map(this::towards).orElse(Orientation.IDENTITY)));
        return hasSteps
                ? look.spun(COMPASS.clockwiseSign() * DEGREES_A_STEP * Integer.parseInt(get("rotation")))
                : look;
    }

    private String get(String property) {
        return state.properties().getOrDefault(property, "");
    }

    private Orientation ownMirror() {
        boolean isLeft = get("shape").endsWith("_left") || get("hinge").equals("left");
        boolean hangs = get("half").equals("top")
                || get("type").equals("top")
                || get("face").equals("ceiling")
                || get("hanging").equals("true");
        return (isLeft ? Orientation.mirror(Axis.X) : Orientation.IDENTITY)
                .then(hangs ? Orientation.mirror(Axis.Y) : Orientation.IDENTITY);
    }

    /** Takes +z to where the block faces. A button or lever on a wall has its top that way instead. */
    private Orientation towards(Direction facing) {
        if (!Sides.isHorizontal(facing)) {
            return Orientation.fromTopAndFront(NORTH, facing.opposite());
        }
        return get("face").equals("wall")
                ? Orientation.fromTopAndFront(facing, UP)
                : Orientation.fromTopAndFront(UP, facing.opposite());
    }

    private Shape arms() {
        Map<String, String> byWord = Map.of(
                "fence", "fence-arm", "wall", "wall-arm", "pane", "pane-arm", "bars", "pane-arm", "wire", "wire-arm");
        String lastWord = state.name().substring(state.name().lastIndexOf('_') + 1);
        Shape arm = Shapes.named(byWord.getOrDefault(lastWord, lastWord.endsWith("wire") ? "wire-arm" : "vine-arm"));
        Shape arms = Shape.NONE;
        for (Direction side : Sides.HORIZONTAL) {
            if (JOINED.contains(get(COMPASS.nameOf(side)))) {
                arms = arms.plus(arm.turned(Orientation.fromTopAndFront(UP, side)));
            }
        }
        return arms;
    }
}
