package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** What {@code rules.txt} says of one node. Its traits go into the table, and the rest is used up in making it. */
record Ruling(
        Optional<Param2Type> type,
        Optional<String> family,
        Optional<Orientation> pose,
        Optional<Symmetry> shape,
        Optional<Symmetry> outline,
        Optional<Symmetry> look,
        boolean isHanded,
        boolean differsInFaces,
        Traits traits) {
    static Ruling from(SortedMap<String, String> values) {
        return new Ruling(
                take(values, "type").flatMap(Param2Type::parse),
                take(values, "family"),
                take(values, "pose").map(TurnNames::orientation),
                take(values, "shape").map(TurnNames::symmetry),
                take(values, "outline").map(TurnNames::symmetry),
                take(values, "look").map(TurnNames::symmetry),
                take(values, "handed").isPresent(),
                take(values, "faces").isPresent(),
                new Traits(values.entrySet().stream()
                        .map(trait -> trait.getKey() + (trait.getValue().isEmpty() ? "" : ":" + trait.getValue()))
                        .toList()));
    }

    private static Optional<String> take(SortedMap<String, String> values, String key) {
        return Optional.ofNullable(values.remove(key));
    }

    /** Returns whether a rule says how the node is mirrored. */
    boolean statesPlane() {
        return shape.isPresent()
                || look.isPresent()
                || outline.filter(Symmetry::hasMirror).isPresent();
    }

    /** Returns the traits of a node that is only right where it is exact. */
    Traits traitsWithoutPlacing() {
        List<String> words = new ArrayList<>(traits.words());
        if (traits.unmatched == null) {
            words.add("unmatched:shapes");
        }
        return new Traits(words);
    }
}
