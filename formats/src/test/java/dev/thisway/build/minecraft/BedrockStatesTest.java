package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Cause;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.bedrock.BedrockStructure;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.StateDialect;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bedrock's states, against the published lists of them and the published mapping to Java Edition's. */
class BedrockStatesTest {
    private static final List<StateTurner> TURNERS =
            Orientation.all().stream().map(EditionFiles::turnerFor).toList();

    @SuppressWarnings("unchecked") // A Bedrock structure's states are compounds.
    private final StateDialect<Compound> dialect =
            (StateDialect<Compound>) BedrockStructure.read(EditionFiles.bedrock(1, 1, 1, "{name:air}", "", ""))
                    .parts()
                    .get(0)
                    .blocks()
                    .dialect();

    private static Compound entry(String name, int version, Map<String, String> states) {
        Map<String, Object> tags = new LinkedHashMap<>();
        states.forEach((state, value) -> tags.put(state, value.matches("\\d+") ? Integer.valueOf(value) : value));
        return Compound.EMPTY
                .with("name", "minecraft:" + name)
                .with("states", Compound.of(tags))
                .with("version", version);
    }

    private static String spelled(Compound entry) {
        return new TreeMap<>(entry.child("states").toMap()).toString();
    }

    @Test
    void everyStateOfEveryBlockIsNumberedOrKnownToBePlain() {
        Set<String> known = Bundled.words(BedrockStructure.class, "plain.txt").stream()
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        Bundled.words(BedrockStructure.class, "states.txt")
                .forEach(row -> known.addAll(List.of(row.get(2).split("\\+"))));
        Set<String> others = new TreeSet<>();
        Bundled.words(BedrockStructure.class, "blocks.txt").forEach(row -> others.addAll(row.subList(2, row.size())));
        others.removeAll(known);
        // Only previews of 1.20 had this in the state, and a file with it is reported.
        assertThat(others).containsExactly("last_interacted_slot");
    }

    @Test
    void everyStateInEveryOrientationIsLegalAndHasTheTurnedShape() {
        Set<String> faults = new TreeSet<>();
        Set<String> unknown = new TreeSet<>();
        Set<String> judged = new HashSet<>();
        for (List<String> row : Bundled.words(BedrockStructure.class, "legal-values.txt")) {
            for (String name : row.get(0).split(",", -1)) {
                List<Compound> all = combinations(name, row.subList(1, row.size()));
                if (dialect.decode(all.get(0)).causes().contains(Causes.GUESSES)) {
                    unknown.add(name);
                    continue;
                }
                Set<String> legal = all.stream().map(BedrockStatesTest::spelled).collect(Collectors.toSet());
                List<Compound> family = all.stream()
                        .filter(state -> dialect.decode(state).causes().isEmpty())
                        .toList();
                String kind = dialect.decode(all.get(0)).state().name().replaceAll(".*[:_]", "");
                if (family.size() < all.size()) {
                    unknown.add(kind);
                }
                // Blocks of one kind with the same states differ only in their wood or stone, and walls are many.
                if (judged.add(row + kind) || all.size() < 64) {
                    EditionFiles.judge(family, state -> legal.contains(spelled(state)), dialect, TURNERS, faults);
                }
            }
        }
        // None of these is called exact. Java Edition's rules miss the same.
        assertThat(faults)
                .containsExactlyInAnyOrder(
                        "missed inverted bell",
                        "missed inverted crop",
                        "missed tipped bell",
                        "missed tipped carpet",
                        "missed tipped stem",
                        "missed tipped wire");
        // These can have a value that is no direction, such as a ladder that faces up, or one that no source explains.
        assertThat(unknown)
                .containsExactly(
                        "banner",
                        "bookshelf",
                        "chalkboard",
                        "hopper",
                        "ladder",
                        "portal",
                        "propagule",
                        "sign",
                        "terracotta");
    }

    private static List<Compound> combinations(String name, List<String> states) {
        List<Map<String, String>> all = List.of(Map.of());
        for (String state : states) {
            String[] sides = state.split("=", -1);
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> start : all) {
                for (String value : sides[1].split(",", -1)) {
                    Map<String, String> one = new LinkedHashMap<>(start);
                    one.put(sides[0], value);
                    longer.add(one);
                }
            }
            all = longer;
        }
        return all.stream().map(one -> entry(name, Integer.MAX_VALUE, one)).toList();
    }

    @Test
    void everyStateMeansWhatThePublishedMappingSays() {
        Set<String> differences = new TreeSet<>();
        int compared = 0;
        for (List<String> row : Bundled.words(BedrockStructure.class, "counterparts.txt")) {
            for (String name : row.get(0).split(",", -1)) {
                for (String pair : row.subList(2, row.size())) {
                    String[] sides = pair.split(";", -1);
                    Compound entry = entry(
                            name,
                            Integer.parseInt(row.get(1)),
                            BlockState.parse("b" + sides[0]).properties());
                    Map<String, String> decoded = dialect.decode(entry).state().properties();
                    for (Map.Entry<String, String> java :
                            BlockState.parse("j" + sides[1]).properties().entrySet()) {
                        compared++;
                        if (!java.getValue().equals(decoded.getOrDefault(java.getKey(), "left out"))) {
                            differences.add(name.replaceAll(".*(hanging_sign|ollision)", "$1") + " " + java.getKey()
                                    + (decoded.containsKey(java.getKey()) ? "" : " left out"));
                        }
                    }
                }
            }
        }
        assertThat(compared).isGreaterThan(30_000);
        // The sources disagree about the dripleaf, and the rest are no orientation or are not in use.
        assertThat(differences)
                .containsExactlyInAnyOrder(
                        "small_dripleaf_block facing",
                        "ollision type left out",
                        "mangrove_propagule hanging left out",
                        "hanging_sign rotation left out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WorldEdit-BE 176, stairs    | oak_stairs | weirdo_direction:3,upside_down_bit:0b | Y90 | weirdo_direction:0,upside_down_bit:0b |
            WorldEdit-BE 176, trapdoors | trapdoor | direction:0,open_bit:0b,upside_down_bit:0b | MX | direction:1,open_bit:0b,upside_down_bit:0b |
            PyMCTranslate 71 | wooden_door | 'minecraft:cardinal_direction':east,door_hinge_bit:0b | MX | 'minecraft:cardinal_direction':east,door_hinge_bit:1b |
            Amulet 324, torches | torch | torch_facing_direction:west | Y90 | torch_facing_direction:north |
            Amulet 324, signs   | standing_sign | ground_sign_direction:15 | Y90 | ground_sign_direction:3 |
            Amulet 324, ladders | ladder | facing_direction:2 | Y90 | facing_direction:5 |
            Amulet 324, chests  | chest | 'minecraft:cardinal_direction':south | Y90 | 'minecraft:cardinal_direction':west |
            Amulet 324, doors   | iron_door | direction:3,upper_block_bit:0b | Y90 | direction:0,upper_block_bit:0b |
            Amulet 277, pistons | piston | facing_direction:1 | TIP | facing_direction:3 |
            Amulet 277, repeaters | unpowered_repeater | direction:0,repeater_delay:2 | Y90 | direction:1,repeater_delay:2 |
            Amulet 431, buttons | stone_button | facing_direction:4 | MX | facing_direction:5 |
            Amulet 277 and 431, walls | andesite_wall \
                | wall_connection_type_north:short,wall_connection_type_east:tall,wall_connection_type_south:none,wall_connection_type_west:none | Y90 \
                | wall_connection_type_north:none,wall_connection_type_east:short,wall_connection_type_south:tall,wall_connection_type_west:none |
            a torch's support | torch | torch_facing_direction:top | TIP | torch_facing_direction:south | spin
            an item frame | frame | facing_direction:1 | TIP | facing_direction:2 |
            a hanging sign | oak_hanging_sign | hanging:1b,attached_bit:1b,facing_direction:0,ground_sign_direction:1 | Y90 \
                | hanging:1b,attached_bit:1b,facing_direction:0,ground_sign_direction:5 |
            a floor fan | coral_fan | coral_fan_direction:0 | Y90 | coral_fan_direction:1 |
            a jigsaw | jigsaw | facing_direction:0,rotation:0 | Y90 | facing_direction:0,rotation:3 |
            a sign keeps its name | standing_sign | ground_sign_direction:1 | TIP | ground_sign_direction:1 | mounts spin
            a state of another version | lever | facing_direction:2 | Y90 | facing_direction:2 | values
            a newer block | warp_core | 'minecraft:cardinal_direction':east | Y90 | 'minecraft:cardinal_direction':south | guesses
            an add-on's block | a:chair | 'minecraft:cardinal_direction':east,'minecraft:block_face':north | Y90 \
                | 'minecraft:cardinal_direction':south,'minecraft:block_face':east |
            an add-on's own state | a:chair | 'a:rotation':2 | Y90 | 'a:rotation':2 | guesses
            """, quoteCharacter = '"')
    void aStateTurns(String what, String name, String given, String move, String image, @Nullable String causes) {
        StateTurner states = EditionFiles.turnerFor(Fixtures.moves(move).toOrientation(Sides.COMPASS));
        Outcome<Compound> outcome = dialect.turn(Snbt.parse("{name:'" + name + "',states:{" + given + "}}"), states);
        assertThat(Snbt.print(outcome.state().child("states")))
                .as(what)
                .isEqualTo(Snbt.print(Snbt.parse("{" + image + "}")));
        assertThat(outcome.causes().stream().map(Cause::id).sorted().collect(Collectors.joining(" ")))
                .isEqualTo(Objects.requireNonNullElse(causes, ""));
    }

    @Test
    void theBitsOfLichenDependOnTheVersion() {
        StateTurner states = EditionFiles.turnerFor(Moves.cw(Axis.Y).toOrientation(Sides.COMPASS));
        Map<String, String> bit = Map.of("multi_face_direction_bits", "4");
        assertThat(spelled(dialect.turn(entry("glow_lichen", 17879555, bit), states)
                        .state()))
                .contains("=32");
        assertThat(spelled(dialect.turn(entry("glow_lichen", 17959425, bit), states)
                        .state()))
                .contains("=8");
    }
}
