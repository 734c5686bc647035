package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.List;
import java.util.Optional;

/**
 * A node as one version of its mod defines it.
 *
 * @param twins the node itself, then the other names that hold turned or mirrored forms of it
 */
public record KnownNode(List<Twin> twins) {
    /**
     * A form of a node.
     *
     * @param pose takes the node to this form, both with param2 0
     */
    public record Twin(String name, NodeKind kind, Orientation pose) {}

    static KnownNode alone(String name, NodeKind kind) {
        return new KnownNode(List.of(new Twin(name, kind, Orientation.IDENTITY)));
    }

    /** Returns a node of which only the paramtype2 is known, taken to be the same on its left and right. */
    public static KnownNode assumed(String name, Param2Type type) {
        Symmetry symmetry = type == Param2Type.NONE ? Symmetry.ALL : Symmetry.LEFT_RIGHT;
        return alone(name, new NodeKind(type, symmetry, symmetry, symmetry, Traits.NONE, new Wiring(List.of())));
    }

    public String name() {
        return twins.get(0).name;
    }

    public NodeKind kind() {
        return twins.get(0).kind;
    }

    /** Returns whether it gives or carries a signal that could reach a neighbour. */
    public boolean carriesSignals() {
        return kind().traits.carriesSignals;
    }

    Optional<String> formFor(NodeSupport mount) {
        return twins.stream()
                .filter(twin -> twin.kind.traits.mount == mount)
                .map(Twin::name)
                .findFirst();
    }
}
