package dev.thisway.build.minecraft;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.thisway.build.minecraft.blocks.BlockState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the table of Bedrock's blocks, and the facts that its tests hold {@code states.txt} to. */
final class BedrockTableMaker {
    private static final String CREDIT = "# Made by BedrockTableMaker from minecraft-data (MIT).\n";

    /** The games whose mapping is kept for the tests. Between them they have every numbering. */
    private static final List<String> MAPPED = List.of("1.17.0", "1.19.80", "1.20.50", "1.26.30");

    private static final Pattern JAVA_ORIENTED = Pattern.compile(
            "facing|axis|rotation|half|shape|hinge|face|attachment|hanging|vertical_direction|orientation|side_chain"
                    + "|north|east|south|west|up|down|slot_._occupied|type|(flower|segment)_amount");

    private static final Pattern BEDROCK_ORIENTED = Pattern.compile(
            ".*(direction|axis|_bits|half|north|east|south|west|_up|_down|corner|block_face)|attachment|rotation|orientation"
                    + "|(upside_down|upper_block|top_slot|door_hinge|wall_post|attached|open)_bit|hanging|books_stored|powered_shelf_type|growth|last_interacted_slot");

    /** A pattern, and the Java block for those that the mapping leaves out or that it gives no likeness. */
    private static final List<String> STAND_INS = List.of(
            "(glow_)?frame glow_lichen",
            "(quartz|purpur)_block|(chiseled_|smooth_)quartz.*(block|quartz)|smooth_quartz|deprecated_purpur.* quartz_pillar",
            "(colored|underwater)_torch.* torch",
            ".*(concrete|wool|poplar)_double_slab stone_slab[type=double]",
            ".*(concrete|wool)_slab stone_slab",
            ".*(concrete|wool)_stairs stone_stairs",
            "poplar_standing_sign oak_sign",
            ".*_poplar_leaves oak_leaves",
            "(stripped_)?poplar_(.*) $1oak_$2",
            "hard_.*pane glass_pane",
            "element_constructor|compound_creator|lab_table|material_reducer|chemistry_table loom",
            "hard_.*|element_\\d+|info_update2?|invisible.?[bB]edrock|glowingobsidian|reserved6|allow|deny|netherreactor stone",
            "chemical_heat|client_request_placeholder_block|stonecutter|mysterious_frame.*|unknown stone",
            "camera brewing_stand",
            "border_block cobblestone_wall",
            "deprecated_anvil anvil",
            "lava_cauldron lava_cauldron",
            "mangrove_propagule_hanging mangrove_propagule",
            "straw_bed red_bed",
            "red_shrub dead_bush",
            "frog_egg frogspawn",
            "icicle pointed_dripstone",
            "ice_crystal amethyst_cluster",
            "shelf_mushroom cocoa",
            "disc_press stonecutter");

    /** States from before the published lists begin, by the game's upgrade steps. */
    private static final Map<String, String> EARLIER =
            Map.of("beehive", "facing_direction", "bee_nest", "facing_direction");

    private final Path folder;
    private final List<String> games;

    BedrockTableMaker(Path minecraftData) throws IOException {
        folder = minecraftData.resolve("bedrock");
        try (Stream<Path> all = Files.list(folder)) {
            games = all.map(game -> game.getFileName().toString())
                    .filter(game -> game.matches("[\\d.]+"))
                    .sorted(BedrockTableMaker::byNumber)
                    .toList();
        }
    }

    private static int byNumber(String one, String other) {
        return Arrays.compare(parts(one), parts(other));
    }

    private static int[] parts(String version) {
        return Stream.of(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }

    @SuppressWarnings("unchecked")
    private List<Map<String, Object>> legalStates(String game) throws IOException {
        Path file = folder.resolve(game + "/blockStates.json");
        return Files.exists(file) ? (List<Map<String, Object>>) JSON.std.anyFrom(file.toFile()) : List.of();
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Map<String, Object>> statesOf(Map<String, Object> entry) {
        return (Map<String, Map<String, Object>>) entry.get("states");
    }

    /** Returns each Java state's Bedrock state. */
    private Map<BlockState, BlockState> mapping(String game) throws IOException {
        Path file = folder.resolve(game + "/blocksJ2B.json");
        Map<BlockState, BlockState> mapping = new LinkedHashMap<>();
        if (Files.exists(file)) {
            JSON.std
                    .mapFrom(file.toFile())
                    .forEach((java, bedrock) -> mapping.put(
                            BlockState.parse(java),
                            BlockState.parse(
                                    ((String) bedrock).replace("=true", "=1").replace("=false", "=0"))));
        }
        return mapping;
    }

    String blocks() throws IOException {
        Map<String, Set<String>> states = new TreeMap<>();
        Map<String, String> models = new HashMap<>();
        for (String game : games) {
            for (Map<String, Object> entry : legalStates(game)) {
                states.computeIfAbsent((String) entry.get("name"), name -> new TreeSet<>())
                        .addAll(statesOf(entry).keySet());
            }
            models.putAll(modelsIn(mapping(game)));
        }
        EARLIER.forEach((name, state) -> states.get(name).add(state));
        StringBuilder table = new StringBuilder(
                "# A block, the Java block that stands in for it or = for its own name, and the states that it has had.\n"
                        + CREDIT);
        states.forEach((name, own) -> {
            String model = standIn(name).orElse(models.get(name));
            // Education Edition's chalkboard has a numbering that no source gives.
            if (!name.equals("chalkboard")) {
                Objects.requireNonNull(model, name + " needs a stand-in");
                table.append(
                        (name + " " + (model.equals(name) ? "=" : model) + " " + String.join(" ", own)).strip() + "\n");
            }
        });
        return table.toString();
    }

    private static Optional<String> standIn(String name) {
        return STAND_INS.stream()
                .map(rule -> rule.split(" "))
                .filter(rule -> name.matches(rule[0]))
                .map(rule -> name.replaceFirst("^(?:" + rule[0] + ")$", rule[1]))
                .findFirst();
    }

    /** Takes the Java block of the same name if that maps to it, and otherwise the first that does. */
    private static Map<String, String> modelsIn(Map<BlockState, BlockState> mapping) {
        Map<String, String> models = new HashMap<>();
        mapping.forEach((java, bedrock) -> {
            String name = BlockState.shortId(bedrock.name());
            String model = BlockState.shortId(java.name());
            if (model.equals(name) || !models.containsKey(name)) {
                models.put(name, model.endsWith("_slab") && name.contains("double") ? model + "[type=double]" : model);
            }
        });
        return models;
    }

    /** Lists the values of the oriented states. A block has every combination of them. */
    String legalValues() throws IOException {
        Map<String, Set<String>> namesByValues = new TreeMap<>();
        for (String game : games) {
            Map<String, Map<String, Set<String>>> values = new TreeMap<>();
            for (Map<String, Object> entry : legalStates(game)) {
                statesOf(entry).forEach((state, value) -> {
                    if (BEDROCK_ORIENTED.matcher(state).matches()) {
                        values.computeIfAbsent((String) entry.get("name"), name -> new TreeMap<>())
                                .computeIfAbsent(state, key -> new TreeSet<>())
                                .add(String.valueOf(value.get("value")));
                    }
                });
            }
            values.forEach((name, own) -> {
                StringJoiner row = new StringJoiner(" ");
                own.forEach((state, all) -> row.add(state + "=" + String.join(",", all)));
                namesByValues
                        .computeIfAbsent(row.toString(), key -> new TreeSet<>())
                        .add(name);
            });
        }
        StringBuilder table =
                new StringBuilder("# Blocks, and the values of their oriented states in some version.\n" + CREDIT);
        namesByValues.forEach((values, names) -> table.append(String.join(",", names) + " " + values + "\n"));
        return table.toString();
    }

    /** Lists what all the Java states that share a Bedrock state have in common. */
    String counterparts() throws IOException {
        Map<String, Set<String>> namesByPairs = new LinkedHashMap<>();
        Set<String> listed = new HashSet<>();
        for (String game : MAPPED) {
            Map<String, Map<String, Map<String, String>>> common = new TreeMap<>();
            mapping(game).forEach((java, bedrock) -> {
                Map<String, String> properties = only(JAVA_ORIENTED, java);
                common.computeIfAbsent(BlockState.shortId(bedrock.name()), name -> new TreeMap<>())
                        .computeIfAbsent(
                                new BlockState("", only(BEDROCK_ORIENTED, bedrock)).toString(), key -> properties)
                        .entrySet()
                        .retainAll(properties.entrySet());
            });
            Object version = legalStates(game).get(0).get("version");
            common.forEach((name, pairs) -> {
                StringJoiner row = new StringJoiner(" ");
                pairs.forEach((bedrock, java) -> row.add(bedrock + ";" + new BlockState("", java)));
                if (pairs.size() > 1
                        && pairs.values().stream().anyMatch(java -> !java.isEmpty())
                        && listed.add(name + row)) {
                    namesByPairs
                            .computeIfAbsent(version + " " + row, key -> new TreeSet<>())
                            .add(name);
                }
            });
        }
        StringBuilder table = new StringBuilder(
                "# Blocks, a version, and pairs of their oriented states and the Java properties that go with those.\n"
                        + CREDIT);
        namesByPairs.forEach((pairs, names) -> table.append(String.join(",", names) + " " + pairs + "\n"));
        return table.toString();
    }

    private static Map<String, String> only(Pattern wanted, BlockState state) {
        Map<String, String> properties = new TreeMap<>(state.properties());
        properties.keySet().removeIf(wanted.asMatchPredicate().negate());
        return properties;
    }
}
