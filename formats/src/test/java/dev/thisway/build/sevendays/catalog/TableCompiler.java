package dev.thisway.build.sevendays.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Bundled;
import dev.thisway.sevendays.SymmetryType;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the bundled table from the game's block properties, the symmetry estimates and {@code families.txt}. */
final class TableCompiler {
    /** Before Alpha 20, each material had its own block for each shape. */
    private static final List<String> OLD_MATERIALS = List.of(
            "wood",
            "rWood",
            "flagstone",
            "cobblestone",
            "brick",
            "concrete",
            "rConcrete",
            "scrapIron",
            "rScrapIron",
            "steel");

    private static final Map<String, String> OLD_SHAPES = Map.of(
            "Block",
            ":cube",
            "Ramp",
            ":ramp",
            "Plate",
            ":plate",
            "Half",
            ":cubeHalf",
            "Pillar100",
            ":pillar100",
            "Pillar50",
            ":pillar50");

    record Family(MirrorPlane plane, BlockKind kind, Pattern names) {}

    private final List<Family> families = new ArrayList<>();
    private final Map<String, Shared.Row> estimates = new HashMap<>();

    TableCompiler() {
        for (String line : new String(Bundled.read(TableCompiler.class, "families.txt"), UTF_8).split("\n", -1)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] words = line.split(" +", 2);
                families.add(new Family(
                        MirrorPlane.parse(words[0].replace("~", "")).orElseThrow(),
                        words[0].endsWith("~") ? BlockKind.DETAILED : BlockKind.SHAPE,
                        Pattern.compile(words[1].replace(' ', '|'))));
            }
        }
        Shared.table("sevendays/symmetry-estimates.csv").forEach(row -> estimates.put(row.text("shape"), row));
    }

    /** Writes the table to a file, for {@code tables/renew}. */
    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), BlockTable.format(new TableCompiler().compile()));
    }

    Map<String, BlockType> compile() {
        Map<String, Map<String, String>> properties = new HashMap<>();
        for (Shared.Row row : Shared.table("sevendays/block-facts.csv")) {
            properties.put((row.text("kind").equals("shape") ? ":" : "") + row.text("name"), row.cells());
        }
        Definitions definitions = new Definitions(properties);
        Map<String, BlockType> types = new HashMap<>();
        properties.keySet().forEach(key -> types.put(key, withSymmetry(key, definitions.typeOf(key))));
        addOldNames(types);
        return types;
    }

    private static void addOldNames(Map<String, BlockType> types) {
        for (Map.Entry<String, BlockType> entry : Map.copyOf(types).entrySet()) {
            String key = entry.getKey();
            if (key.startsWith(":windowStore") && entry.getValue().sibling().isEmpty()) {
                types.putIfAbsent(key.substring(1), entry.getValue());
                types.putIfAbsent(key.substring(1).replace("Full", ""), entry.getValue());
            }
            OLD_SHAPES.forEach((ending, shape) -> OLD_MATERIALS.stream()
                    .filter(material -> shape.equals(key))
                    .forEach(material -> types.putIfAbsent(material + ending, entry.getValue())));
        }
    }

    private BlockType withSymmetry(String key, BlockType type) {
        String name = key.replace(":", "");
        Optional<Family> family = familyOf(name);
        if (type.kind() != BlockKind.SHAPE) {
            boolean isKnownCorner = type.kind() == BlockKind.PROP && name.endsWith("Corner") && family.isPresent();
            return isKnownCorner ? type.withPlane(BlockKind.PROP, family.map(Family::plane)) : type;
        }

        BlockKind kind = family.map(Family::kind).orElse(BlockKind.SHAPE);
        // The score of rubble tells how builders scatter it, and nothing about its shape.
        Optional<MirrorPlane> estimate = kind == BlockKind.DETAILED
                ? Optional.empty()
                : estimateOf(name).or(() -> estimateOf(type.sibling().replace(":", "")));
        return type.withPlane(kind, estimate.or(() -> family.map(Family::plane)));
    }

    Optional<Family> familyOf(String name) {
        return families.stream().filter(f -> f.names.matcher(name).matches()).findFirst();
    }

    /** An estimate is clear if its score is high, or well ahead. Where two planes both hold, the halves may differ. */
    Optional<MirrorPlane> estimateOf(String name) {
        Shared.Row row = estimates.get(name);
        if (row == null) {
            return Optional.empty();
        }
        List<Double> scores = Stream.of(1, 2, 3, 4)
                .map(type -> row.number("score_type" + type))
                .sorted()
                .toList();
        double best = scores.get(3);
        double second = scores.get(2);
        boolean isClear = row.integer("halves_agree") == 1
                ? best >= 0.45 || (best >= 0.35 && best >= 1.5 * second)
                : second >= 0.45;
        return isClear ? Optional.of(MirrorPlane.of(SymmetryType.of(row.integer("best_type")))) : Optional.empty();
    }
}
