package dev.thisway.build.luanti;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.NameRules;
import dev.thisway.build.look.Shape;
import dev.thisway.build.look.Shapes;
import dev.thisway.build.luanti.nodes.KnownNode;
import dev.thisway.build.luanti.nodes.NodeKind;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Orientation;
import dev.thisway.luanti.Param2Type;
import java.util.Map;
import java.util.Optional;

/** What nodes look like: the shape is told from the name, and the way it is turned from the game's table. */
final class NodeLooks {
    private static final NameRules<Shape> SHAPES = NameRules.ofShapes(NodeLooks.class);

    /** The engine joins these to their neighbours as it draws them. */
    private static final Map<Shape, Shape> ARMS = Map.of(
            Shapes.named("post"), Shapes.named("fence-arm"),
            Shapes.named("wall-post"), Shapes.named("wall-arm"),
            Shapes.named("pane-post"), Shapes.named("pane-arm"));

    private NodeLooks() {}

    static Appearance of(Blocks<Node> nodes, NodeTurner turner) {
        return Appearance.of(
                Compass.Y_UP_Z_NORTH,
                nodes,
                node -> lookOf(node, turner.catalog).withCause(turner.turn(node).cause()));
    }

    private static Look lookOf(Node node, NodeCatalog catalog) {
        Optional<Shape> known = SHAPES.find(node.name().equals(WorldEditSideData.NO_NAME) ? "air" : node.name());
        Shape body = known.orElse(Shape.CUBE);
        Optional<NodeKind> kind = catalog.find(node.name()).stream().findFirst().map(KnownNode::kind);
        Param2Type type = kind.map(NodeKind::type).orElse(Param2Type.NONE);
        String state = "param2 " + node.param2() + (type == Param2Type.NONE ? "" : " (" + type + ")");
        Look look = Look.of(node.name(), state, body).withArm(ARMS.getOrDefault(body, Shape.NONE));
        if (kind.isEmpty() || type == Param2Type.NONE || type.isDegrotate()) {
            return look;
        }
        return look.withMarking(known.isEmpty() ? markingOf(kind.get()) : Shape.NONE)
                .turned(type.toOrientation(node.param2()));
    }

    private static Shape markingOf(NodeKind kind) {
        if (!kind.look().contains(Orientation.quarterTurns(Axis.Y, 1))) {
            return Shapes.pointer(Shape.CUBE);
        }
        return kind.look().contains(Orientation.quarterTurns(Axis.X, 1)) ? Shape.NONE : Shapes.ends(Shape.CUBE);
    }
}
