package dev.thisway.build.luanti.nodes;

import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.build.luanti.nodes.KnownNode.Twin;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type.Choice;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What one state of a known node becomes. Every state of the node and of its twins is compared with the true image.
 * Of those that work as the image would, the one whose difference from it shows least is taken.
 */
public final class NodeTurn {
    /** In param2, a gate remembers its first input in one of these bits and its second in the other. */
    private static final int INPUT_BITS = 0b1100_0000;

    /** The others may hold a colour. */
    private static final int FACEDIR_BITS = 0b1_1111;

    /**
     * What the rest of the build shows.
     *
     * @param takesTurnedMounts is true if the node has wallmounted 6 or 7 somewhere, which break older engines
     * @param hasSignals is true if some node gives or carries a signal
     */
    public record Surroundings(boolean takesTurnedMounts, boolean hasSignals) {}

    private final KnownNode node;
    private final NodeKind kind;
    private final int before;
    private final Orientation turn;
    private final Surroundings surroundings;
    private final Set<LuantiCause> causes = EnumSet.noneOf(LuantiCause.class);
    private String name;
    private int param2;
    private Orientation difference;
    private boolean works;

    public NodeTurn(KnownNode node, int param2, Orientation turn, Surroundings surroundings) {
        this.node = node;
        this.kind = node.kind();
        this.before = param2;
        this.turn = turn;
        this.surroundings = surroundings;
        this.name = node.name();
        this.param2 = param2;
        this.difference = turn;
        if (kind.traits.spansCorner && param2 <= 1 && turn.keeps(POS_Y)) {
            Cell diagonal = turn.apply(new Cell(1, 0, 1));
            this.param2 ^= diagonal.x() == diagonal.z() ? 0 : 1;
            return;
        }
        choose();
        judge();
        boolean inputsDiffer = Integer.bitCount(param2 & INPUT_BITS) == 1;
        if (kind.traits.hasPairedInputs() && turn.isMirror() && inputsDiffer) {
            this.param2 ^= INPUT_BITS;
        }
    }

    public String name() {
        return name;
    }

    public int param2() {
        return param2;
    }

    public Set<LuantiCause> causes() {
        return causes;
    }

    private void choose() {
        // The forms for floor, wall and ceiling follow from the support, once that is known.
        List<Twin> forms =
                kind.traits.mount == null ? node.twins() : node.twins().subList(0, 1);
        long bestRank = Long.MAX_VALUE;
        // The node itself is its first twin, so it keeps its name in a tie.
        for (Twin twin : forms) {
            List<Choice> choices = kind.type.choices(before, turn, twin.pose());
            // Most turns have an exact image, and ranking the other choices would take longer than all the rest.
            for (Choice choice : choices) {
                if (choice.difference().equals(Orientation.IDENTITY) && isAllowed(choice) && worksAs(twin, choice)) {
                    take(twin, choice);
                    return;
                }
            }
            for (Choice choice : choices) {
                long rank = (isSound(twin, choice) ? 0 : 1L << Integer.SIZE) + rank(choice.difference());
                if (rank < bestRank && isAllowed(choice)) {
                    take(twin, choice);
                    bestRank = rank;
                }
            }
        }
    }

    private void take(Twin twin, Choice choice) {
        name = twin.name();
        param2 = choice.param2();
        difference = choice.difference();
        works = worksAs(twin, choice);
    }

    private boolean isAllowed(Choice choice) {
        if (kind.traits.twoHeadings && (before & FACEDIR_BITS) <= 1 && turn.keeps(POS_Y)) {
            return (choice.param2() & FACEDIR_BITS) <= 1;
        }
        return kind.traits.turnsOnMount || surroundings.takesTurnedMounts || !kind.type.isTurnedMount(choice.param2());
    }

    private boolean isSound(Twin twin, Choice choice) {
        return fits(choice) && hasRightHand(choice) && worksAs(twin, choice);
    }

    /** The halves of a double chest may each look symmetrical, but a mirror must still exchange them. */
    private boolean hasRightHand(Choice choice) {
        boolean isOneOfAPair =
                node.twins().size() == 2 && node.twins().get(1).pose().isMirror();
        return !(isOneOfAPair
                && kind.works()
                && turn.keeps(POS_Y)
                && choice.difference().isMirror());
    }

    private boolean worksAs(Twin twin, Choice choice) {
        // A trapdoor listens for signals from its sides. That need not stop it from being tipped where there are none.
        boolean isIdle = kind.traits.onlyListens && !surroundings.hasSignals && !turn.keeps(POS_Y);
        return kind.traits.compass.contains(turn)
                && kind.traits.acts.contains(choice.difference())
                && opensAs(twin, choice)
                && (isIdle || kind.wiring.mapsOnto(before, turn, twin.kind().wiring, choice.param2()));
    }

    /** Some doors open by a table of param2, so two states of one shape may have their hinges on different sides. */
    private boolean opensAs(Twin twin, Choice choice) {
        if (kind.traits.toggles.isEmpty()) {
            return true;
        }
        int opened = twin.kind().traits.toggled(choice.param2());
        for (Choice image : kind.type.choices(kind.traits.toggled(before), turn, twin.pose())) {
            if (image.param2() == opened) {
                return fits(image);
            }
        }
        return false;
    }

    private boolean fits(Choice choice) {
        return kind.shape.contains(choice.difference()) || kind.outline.contains(choice.difference());
    }

    private int rank(Orientation left) {
        if (kind.traits.tipped != null && !kind.shape.contains(left)) {
            // No form is closer than another, so the node stays as it is.
            return Integer.MAX_VALUE;
        }
        boolean keepsTop = left.keeps(POS_Y) || standsFree(left);
        boolean topComesFirst = kind.type.isWallmounted() || kind.traits.upright != null;
        int rank = topComesFirst && !keepsTop ? 1 : 0;
        rank = 3 * rank + (kind.shape.contains(left) ? 0 : kind.outline.contains(left) ? 1 : 2);
        rank = 2 * rank + (keepsTop ? 0 : 1);
        rank = 2 * rank + (kind.look.contains(left) ? 0 : 1);
        return (rank << 16) + Symmetry.disturbance(left);
    }

    /** On a wall a node's top is its own +z. A bed that only says it is on one may as well be on the opposite one. */
    private boolean standsFree(Orientation left) {
        return kind.traits.freestanding && turn.keeps(POS_Y) && left.keeps(POS_Z) && kind.shape.contains(left);
    }

    private void judge() {
        boolean endsUpright = turn.keeps(POS_Y)
                || (kind.type.isFacedir() && kind.type.toOrientation(param2).keeps(POS_Y));
        LuantiCause upright = endsUpright ? null : kind.traits.upright;
        if (upright != null) {
            causes.add(upright);
        } else if (kind.type.isWallmounted() && !standsFree(difference)) {
            judgeMount();
        } else {
            judgeShape();
        }
        // A sign's other form points the other way, but its text is no more reversed than this one's.
        if (kind.traits.artwork && turn.isMirror() && causes.isEmpty()) {
            causes.add(LuantiCause.ARTWORK);
        }
        if (kind.works() && causes.removeAll(List.of(LuantiCause.ARTWORK, LuantiCause.PROPS)) && works) {
            causes.add(LuantiCause.CASINGS);
        }
        if (kind.traits.unsureFront && difference.isMirror() && !causes.contains(LuantiCause.SHAPES)) {
            causes.add(LuantiCause.GUESSES);
        }
        if (!works) {
            causes.add(kind.traits.toggles.isEmpty() ? LuantiCause.CIRCUITS : LuantiCause.DOORS);
        }
    }

    private void judgeShape() {
        if (kind.shape.contains(difference)) {
            if (!kind.look.contains(difference)) {
                causes.add(LuantiCause.ARTWORK);
            }
        } else if (!difference.keeps(POS_Y)) {
            causes.add(Objects.requireNonNullElse(kind.traits.tipped, LuantiCause.UPRIGHT));
        } else {
            LuantiCause usual = kind.outline.contains(difference) ? LuantiCause.PROPS : LuantiCause.SHAPES;
            causes.add(Objects.requireNonNullElse(kind.traits.unmatched, usual));
        }
    }

    /** Some wallmounted nodes have one name for floors, one for walls and one for ceilings. */
    private void judgeMount() {
        NodeSupport mount = NodeSupport.of(param2);
        boolean losesTurnedMount = mount == NodeSupport.WALL && kind.type.isTurnedMount(before);
        if (kind.traits.unmatched != null && !kind.outline.contains(difference)) {
            causes.add(kind.traits.unmatched);
        } else if (kind.traits.mount != null && mount != NodeSupport.of(before)) {
            name = node.formFor(mount).or(() -> node.formFor(NodeSupport.FLOOR)).orElse(name);
            causes.add(node.formFor(mount).isPresent() ? LuantiCause.SPIN : LuantiCause.MOUNTS);
        } else if (kind.traits.askew && mount != NodeSupport.WALL && difference.isMirror()) {
            causes.add(LuantiCause.SPIN);
        } else if (!kind.look.contains(difference) || losesTurnedMount) {
            LuantiCause unmirrored = kind.shape.contains(difference) ? LuantiCause.ARTWORK : LuantiCause.PROPS;
            causes.add(difference.equals(Orientation.mirror(Axis.X)) ? unmirrored : LuantiCause.SPIN);
        }
    }
}
