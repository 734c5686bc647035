package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A node that a table knows.
 *
 * @param twins the node itself, then the other names that hold turned or mirrored forms of it
 */
public record KnownNode(NodeKind kind, List<Twin> twins) {
    /**
     * Another form of a node.
     *
     * @param pose takes the node to this form, both with param2 0
     */
    public record Twin(String name, NodeKind kind, Orientation pose) {}

    /** Returns a node of which only the paramtype2 is known, taken to be the same on its left and right. */
    public static KnownNode assumed(String name, Param2Type type) {
        Symmetry symmetry = type == Param2Type.NONE ? Symmetry.ALL : Symmetry.LEFT_RIGHT;
        NodeKind kind = new NodeKind(type, symmetry, symmetry, symmetry, Map.of());
        return new KnownNode(kind, List.of(new Twin(name, kind, Orientation.IDENTITY)));
    }

    /** Returns the name of the form for "floor", "wall" or "ceiling". */
    public Optional<String> formFor(String mount) {
        return twins.stream()
                .filter(twin -> twin.kind.trait(Trait.MOUNT).equals(Optional.of(mount)))
                .map(Twin::name)
                .findFirst();
    }
}
