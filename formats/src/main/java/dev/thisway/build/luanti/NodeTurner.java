package dev.thisway.build.luanti;

import static dev.thisway.cube.Direction.POS_Y;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.luanti.nodes.KnownNode;
import dev.thisway.build.luanti.nodes.KnownNode.Twin;
import dev.thisway.build.luanti.nodes.NodeKind;
import dev.thisway.build.luanti.nodes.Trait;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Facedir;
import dev.thisway.luanti.Param2Type.Choice;
import dev.thisway.luanti.Wallmounted;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what one node state becomes. Every state of the node and of its twins is compared with the true image, and
 * the one whose difference from it shows least is taken.
 */
final class NodeTurner {
    private final NodeCatalog catalog;
    private final Orientation turn;

    /** Wallmounted 6 and 7 break older engines, so a node takes them only if the build shows that it can. */
    private final Set<String> namesWithTurnedMounts = new HashSet<>();

    NodeTurner(NodeCatalog catalog, Orientation turn, Collection<Node> states) {
        this.catalog = catalog;
        this.turn = turn;
        for (Node node : states) {
            Optional<KnownNode> known = catalog.find(node.name());
            if (known.isPresent() && known.get().kind().type().isTurnedMount(node.param2())) {
                namesWithTurnedMounts.add(node.name());
            }
        }
    }

    Outcome<Node> turn(Node node) {
        if (turn.equals(Orientation.IDENTITY) || node.name().equals(WorldEditSideData.NO_NAME)) {
            return Outcome.exact(node);
        }
        Optional<KnownNode> known = catalog.find(node.name());
        return known.isPresent() ? turn(node, known.get()) : outcome(node, LuantiCause.NODES);
    }

    private Outcome<Node> turn(Node node, KnownNode known) {
        NodeKind kind = known.kind();
        boolean mayTurnOnMount = kind.has(Trait.TURNS_ON_MOUNT) || namesWithTurnedMounts.contains(node.name());
        Node best = node;
        Orientation difference = turn;
        int bestRank = Integer.MAX_VALUE;
        // The node itself is its first twin, so it keeps its name in a tie.
        for (Twin twin : kind.has(Trait.MOUNT) ? known.twins().subList(0, 1) : known.twins()) {
            for (Choice choice : kind.type().choices(node.param2(), turn, twin.pose())) {
                int rank = rank(kind, choice.difference());
                if (rank < bestRank && (mayTurnOnMount || !kind.type().isTurnedMount(choice.param2()))) {
                    best = new Node(twin.name(), choice.param2());
                    difference = choice.difference();
                    bestRank = rank;
                }
            }
        }
        return kind.type().isWallmounted()
                ? mounted(node, known, best, difference)
                : outcome(best, judge(kind, best, difference));
    }

    private static int rank(NodeKind kind, Orientation difference) {
        if (kind.has(Trait.TIPPED) && !kind.shape().contains(difference)) {
            // No form is closer than another, so the node stays as it is.
            return Integer.MAX_VALUE - 1;
        }
        boolean keepsTop = difference.keeps(POS_Y);
        boolean topComesFirst = kind.type().isWallmounted() || kind.has(Trait.UPRIGHT);
        int rank = topComesFirst && !keepsTop ? 1 : 0;
        rank = 3 * rank
                + (kind.shape().contains(difference) ? 0 : kind.outline().contains(difference) ? 1 : 2);
        rank = 2 * rank + (keepsTop ? 0 : 1);
        rank = 2 * rank + (kind.look().contains(difference) ? 0 : 1);
        return (rank << 16) + Symmetry.disturbance(difference);
    }

    private @Nullable LuantiCause judge(NodeKind kind, Node turned, Orientation difference) {
        boolean endsUpright = LuantiProfile.GAME.compass().isUpright(turn)
                || (kind.type().isFacedir()
                        && Facedir.fromParam2(turned.param2()).toOrientation().keeps(POS_Y));
        if (!endsUpright && kind.has(Trait.UPRIGHT)) {
            return causeIn(kind, Trait.UPRIGHT, LuantiCause.UPRIGHT);
        }
        if (kind.shape().contains(difference)) {
            return kind.look().contains(difference) ? null : LuantiCause.ARTWORK;
        }
        if (!difference.keeps(POS_Y)) {
            return causeIn(kind, Trait.TIPPED, LuantiCause.UPRIGHT);
        }
        return causeIn(
                kind, Trait.UNMATCHED, kind.outline().contains(difference) ? LuantiCause.PROPS : LuantiCause.SHAPES);
    }

    private static LuantiCause causeIn(NodeKind kind, Trait trait, LuantiCause otherwise) {
        return kind.trait(trait).map(LuantiCause::of).orElse(otherwise);
    }

    /** Some wallmounted nodes have one name for floors, one for walls and one for ceilings. */
    private Outcome<Node> mounted(Node node, KnownNode known, Node turned, Orientation difference) {
        NodeKind kind = known.kind();
        if (kind.has(Trait.UPRIGHT) && !LuantiProfile.GAME.compass().isUpright(turn)) {
            return outcome(turned, causeIn(kind, Trait.UPRIGHT, LuantiCause.UPRIGHT));
        }
        if (kind.has(Trait.UNMATCHED) && !kind.outline().contains(difference)) {
            return outcome(turned, causeIn(kind, Trait.UNMATCHED, LuantiCause.SHAPES));
        }
        String mount = mountOf(turned);
        boolean sameMount = mount.equals(mountOf(node));
        if (!sameMount && kind.has(Trait.MOUNT)) {
            Optional<String> form = known.formFor(mount);
            String name = form.or(() -> known.formFor("floor")).orElse(node.name());
            return outcome(new Node(name, turned.param2()), form.isPresent() ? LuantiCause.SPIN : LuantiCause.MOUNTS);
        }
        boolean losesTurnedMount = mount.equals("wall") && kind.type().isTurnedMount(node.param2());
        if (kind.look().contains(difference) && !losesTurnedMount) {
            return Outcome.exact(turned);
        }
        return outcome(turned, difference.equals(Orientation.mirror(Axis.X)) ? LuantiCause.ARTWORK : LuantiCause.SPIN);
    }

    private static String mountOf(Node node) {
        return switch (Wallmounted.fromParam2(node.param2()).direction()) {
            case NEG_Y -> "floor";
            case POS_Y -> "ceiling";
            default -> "wall";
        };
    }

    private static Outcome<Node> outcome(Node node, @Nullable LuantiCause cause) {
        return Outcome.exact(node).with(cause == null ? null : cause.cause());
    }
}
