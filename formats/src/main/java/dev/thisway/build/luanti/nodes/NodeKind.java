package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that turning needs to know about a node. Many nodes share one kind. The symmetries are those of the unturned
 * node, from the strictest to the loosest.
 *
 * @param look keeps the shape and which texture is on which face
 * @param shape keeps the shape
 * @param outline keeps the top up and, roughly, the space that the node takes
 */
public record NodeKind(Param2Type type, Symmetry look, Symmetry shape, Symmetry outline, Map<Trait, String> traits) {
    private static final int HEX = 16;

    public boolean has(Trait trait) {
        return traits.containsKey(trait);
    }

    public Optional<String> trait(Trait trait) {
        return Optional.ofNullable(traits.get(trait));
    }

    static NodeKind parse(List<String> words) {
        return new NodeKind(
                Param2Type.parse(words.get(0)).orElseThrow(),
                new Symmetry(Long.parseLong(words.get(1), HEX)),
                new Symmetry(Long.parseLong(words.get(2), HEX)),
                new Symmetry(Long.parseLong(words.get(3), HEX)),
                parseTraits(words.subList(4, words.size())));
    }

    /** Reads words of the form {@code trait:value} or {@code trait}. */
    static Map<Trait, String> parseTraits(List<String> words) {
        Map<Trait, String> traits = new EnumMap<>(Trait.class);
        for (String word : words) {
            String[] parts = word.split(":", 2);
            traits.put(Trait.parse(parts[0]), parts.length > 1 ? parts[1] : "yes");
        }
        return traits;
    }

    /** Returns the words that {@link #parse} reads. */
    String toText() {
        StringBuilder text = new StringBuilder(type.toString());
        for (Symmetry symmetry : List.of(look, shape, outline)) {
            text.append(' ').append(Long.toString(symmetry.mask(), HEX));
        }
        traits.forEach(
                (trait, value) -> text.append(' ').append(trait).append(':').append(value));
        return text.toString();
    }
}
