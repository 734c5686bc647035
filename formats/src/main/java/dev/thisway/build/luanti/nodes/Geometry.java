package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Derives each node's symmetries from its definition. */
final class Geometry {
    private static final Symmetry ROTATIONS = Symmetry.where(turn -> !turn.isMirror());
    private static final Symmetry FRONT_BACK = Symmetry.generatedBy(Orientation.mirror(Axis.Z));
    private static final List<Trait> USED_UP =
            List.of(Trait.TYPE, Trait.FAMILY, Trait.POSE, Trait.SHAPE, Trait.OUTLINE, Trait.FACES, Trait.ARTWORK);

    private final Dump dump;

    /** A game has thousands of nodes but only hundreds of shapes. */
    private final Map<Figure, Symmetry> symmetries = new HashMap<>();

    Geometry(Dump dump) {
        this.dump = dump;
    }

    NodeKind kindOf(Definition node, Map<Trait, String> traits) {
        Map<Trait, String> kept = new EnumMap<>(traits);
        kept.keySet().removeAll(USED_UP);
        Param2Type type = Optional.ofNullable(traits.get(Trait.TYPE))
                .flatMap(Param2Type::parse)
                .orElse(node.type());
        Symmetry outline = given(traits, Trait.OUTLINE).orElseGet(() -> outlineSymmetry(node));
        Symmetry shape = given(traits, Trait.SHAPE)
                .orElseGet(() -> traits.containsKey(Trait.FACES) ? symmetryOf(node.faces()) : shapeSymmetry(node));
        if (node.drawtype().equals("mesh") && type.isFacedir() && outline.hasMirror()) {
            // A clock's mesh may be the same upside down, but its face is not.
            shape = shape.and(Symmetry.UPRIGHT);
        }
        if (!traits.containsKey(Trait.OUTLINE) && outline.equals(FRONT_BACK) && !shape.hasMirror()) {
            // A wide desk can keep its footprint only by facing the other way.
            kept.putIfAbsent(Trait.UNMATCHED, "shapes");
        }
        if (type.isWallmounted() && extentOf(node).spansNodes()) {
            // A sofa that keeps its support but not its spin or hand lies in other cells.
            kept.putIfAbsent(Trait.UNMATCHED, "shapes");
        }
        Symmetry look = hasFaces(node) ? shape.and(symmetryOf(node.faces())) : shape;
        return new NodeKind(
                type,
                traits.containsKey(Trait.ARTWORK) ? look.and(ROTATIONS) : look,
                shape,
                outline.or(shape).and(Symmetry.UPRIGHT),
                kept);
    }

    private static Optional<Symmetry> given(Map<Trait, String> traits, Trait trait) {
        return Optional.ofNullable(traits.get(trait)).map(Rules::symmetry);
    }

    /** Returns whether one node, turned, has the other's shape or, if that is how they differ, its faces. */
    boolean mapsOnto(Definition node, Definition other, Orientation turn, Map<Trait, String> traits) {
        if (traits.containsKey(Trait.FACES)) {
            return node.faces().mapsOnto(other.faces(), turn);
        }
        Optional<Figure> from = shapeOf(node);
        Optional<Figure> to = shapeOf(other);
        return from.isPresent() && to.isPresent() && from.get().mapsOnto(to.get(), turn);
    }

    private Optional<Figure> shapeOf(Definition node) {
        if (node.drawtype().equals("mesh")) {
            return Optional.ofNullable(dump.meshes.get(node.mesh()));
        }
        return hasFaces(node) ? Optional.of(node.boxes()) : Optional.empty();
    }

    /** Cubes and node boxes. The boxes that follow a wall or a level are shaped by param2 instead. */
    private static boolean hasFaces(Definition node) {
        return node.drawtype().matches("normal|nodebox|glasslike.*|allfaces.*")
                && node.boxType().matches("regular|fixed|connected");
    }

    private Symmetry shapeSymmetry(Definition node) {
        Optional<Symmetry> derived = shapeOf(node).map(this::symmetryOf);
        if (derived.isPresent()) {
            return derived.get();
        }
        if (node.drawtype().equals("mesh")) {
            return dump.meshSymmetries.getOrDefault(node.name(), Symmetry.NONE);
        }
        if (node.drawtype().equals("airlike")) {
            return Symmetry.ALL;
        }
        boolean flatOnItsSupport =
                node.type().isWallmounted() && !node.drawtype().equals("plantlike");
        return flatOnItsSupport ? Symmetry.LEFT_RIGHT : Symmetry.UPRIGHT;
    }

    /** A mesh's selection box is drawn to fit it, so where that has a mirror it is the best guide. */
    private Symmetry outlineSymmetry(Definition node) {
        if (node.boxes().boxes().isEmpty()) {
            return extentOf(node).roughSymmetry().and(Symmetry.UPRIGHT);
        }
        Symmetry exact = symmetryOf(node.boxes()).and(Symmetry.UPRIGHT);
        return exact.hasMirror() && !exact.equals(FRONT_BACK)
                ? exact
                : node.boxes().roughSymmetry().and(Symmetry.UPRIGHT);
    }

    /** A selection box that follows the wall says nothing about a mesh's own extent. */
    private BoxUnion extentOf(Definition node) {
        Figure.Vertices mesh = dump.meshes.get(node.mesh());
        return mesh != null && node.boxes().boxes().isEmpty() ? mesh.specks() : node.boxes();
    }

    private Symmetry symmetryOf(Figure shape) {
        return symmetries.computeIfAbsent(shape, Figure::symmetry);
    }
}
