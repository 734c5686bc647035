package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Assumption;
import dev.thisway.build.Finding;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.DialectFile;
import dev.thisway.build.minecraft.dialect.StateDialect;
import dev.thisway.build.minecraft.legacy.NamedStates;
import dev.thisway.build.minecraft.legacy.Schematic;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The states of 1.12, by number and by name. */
class LegacyStatesTest {
    private static final String SAMPLES = "minecraft/legacy-and-bedrock/samples/";

    @TempDir
    Path folder;

    @Test
    @SuppressWarnings("unchecked") // A schematic's states are numbers.
    void everyPairInEveryOrientationIsLegalAndHasTheTurnedShape() {
        StateDialect<Integer> dialect = (StateDialect<Integer>) Schematic.read(EditionFiles.schematic(1, 1, 1, "0", ""))
                .parts()
                .get(0)
                .blocks()
                .dialect();
        Map<String, List<Integer>> families = new LinkedHashMap<>();
        for (List<String> row : Bundled.words(Schematic.class, "ids.txt")) {
            families.put(
                    row.get(0),
                    row.subList(3, row.size()).stream()
                            .map(state -> Integer.parseInt(row.get(0)) << 8 | Integer.parseInt(state.split(";", -1)[0]))
                            .toList());
        }
        Set<Integer> legal = families.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        List<StateTurner> turners =
                Orientation.all().stream().map(EditionFiles::turnerFor).toList();
        Set<String> faults = new TreeSet<>();
        for (List<Integer> family : families.values()) {
            // Half a door has no shape by itself.
            if (!dialect.nameOf(family.get(0)).endsWith("_door")) {
                EditionFiles.judge(family, legal::contains, dialect, turners, faults);
            }
        }
        assertThat(legal).hasSize(1680);
        assertThat(faults).isEmpty();
    }

    @Test
    void everyDoorHasTheTurnedShapeUnlessItIsTipped() throws IOException {
        EditionFiles files = new EditionFiles(folder);
        StringJoiner cells = new StringJoiner(" ");
        IntStream.range(0, 16).forEach(door -> cells.add("64:" + door / 2));
        IntStream.range(0, 16).forEach(door -> cells.add("64:" + (8 + door % 2)));
        Compound root = EditionFiles.schematic(16, 2, 1, cells.toString(), "");
        Blocks<BlockState> before = modern(files, root);
        for (Orientation turn : Orientation.all()) {
            if (!Sides.COMPASS.isTipped(turn)) {
                Blocks<BlockState> after = modern(
                        files,
                        Schematic.read(root)
                                .turned(EditionFiles.turnerFor(turn), new Tally())
                                .toRoot());
                GridTurn move = GridTurn.of(((Layout.Dense) before.layout()).grid(), turn);
                for (int index = 0; index < 32; index++) {
                    BlockState door = after.stateAt(move.applyToIndex(index));
                    assertThat(EditionFiles.inTheGame(door).outline())
                            .isSameAs(EditionFiles.inTheGame(before.stateAt(index))
                                    .outline()
                                    .turned(turn));
                    assertThat(door.properties())
                            .containsEntry("half", move.applyToIndex(index) < 16 ? "lower" : "upper");
                }
            }
        }
    }

    private static Blocks<BlockState> modern(EditionFiles files, Compound root) throws IOException {
        return Sponge.read(files.turn(files.write(root, ".schematic"), Moves.NONE, ".schem")
                        .root())
                .blocks()
                .get(0);
    }

    /** The game itself paired each number with its names, in the build that it saved both ways. */
    @Test
    void theTwinsAgreeAfterEveryMove() throws IOException {
        Schematic numbered = Schematic.read(NbtFile.read(Shared.path(SAMPLES + "full-blocks-1.12.2.schematic"))
                .root());
        OldContainer named =
                new OldContainer(Litematic.read(NbtFile.read(Shared.path(SAMPLES + "full-blocks-1.12.2.litematic"))
                        .root()));
        Set<String> paired = pairs(numbered, named);
        for (Orientation turn : Orientation.all()) {
            StateTurner states = EditionFiles.turnerFor(turn);
            Set<String> turned = pairs(numbered.turned(states, new Tally()), named.turned(states, new Tally()));
            turned.removeAll(paired);
            // The side that fire clings to is in no number, and all of this build's burns on the floor.
            turned.removeIf(pair -> !Sides.COMPASS.isUpright(turn) && pair.contains(":fire{"));
            assertThat(turned).as("%s", turn).isEmpty();
        }
    }

    private static Set<String> pairs(DialectFile numbered, DialectFile named) {
        Blocks<?> numbers = numbered.parts().get(0).blocks().blocks();
        Blocks<?> names = named.parts().get(0).blocks().blocks();
        assertThat(names.layout()).isEqualTo(numbers.layout());
        Set<String> pairs = new TreeSet<>();
        Set<Integer> seen = new HashSet<>();
        for (int index = 0; index < numbers.layout().cellCount(); index++) {
            if (seen.add(numbers.numberAt(index) << 16 | names.numberAt(index))) {
                BlockState state = (BlockState) names.stateAt(index);
                pairs.add(numbers.stateAt(index) + " " + state.name() + new TreeMap<>(state.properties()));
            }
        }
        return pairs;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MCEdit-Unified 528, trapped chests   | 146:2 | Y90  | 146:5 |
            MCEdit-Unified 566, tripwire hooks   | 131:1 | MX   | 131:3 |
            MCEdit-Unified 566, along the mirror | 131:2 | MX   | 131:2 |
            Schematica 276, rails                | 66:6  | Y90  | 66:7  |
            WorldEdit 997, powered rails         | 27:10 | Y180 | 27:11 |
            Schematica 136, stairs flip          | 53:2  | MY   | 53:6  |
            worldedit-gtnh 15, stairs mirror     | 53:0  | MX   | 53:1  |
            WorldEdit 762, a door's hinge stays  | 64:9  | Y90  | 64:9  |
            a mirror changes the hinge           | 64:9  | MZ   | 64:8  |
            a comparator keeps its power         | 149:9 | Y90  | 149:10 |
            quartz has its own axes              | 155:3 | Y90  | 155:4 |
            bark has none                        | 17:13 | TIP  | 17:13 |
            a mushroom's cap                     | 99:1  | Y90  | 99:3  |
            a cap cannot lie on its side         | 99:5  | TIP  | 99:5  | artwork
            a floor lever has only an axis       | 69:13 | Y90  | 69:14 | spin
            a wall lever comes to the floor      | 69:3  | TIP  | 69:5  | spin
            a floor button has not even that     | 77:5  | Y90  | 77:5  | spin
            a torch goes to a wall               | 50:5  | TIP  | 50:4  | spin
            a sign becomes a wall sign           | 63:4  | TIP  | 68:2  | spin
            a vine                               | 106:3 | Y90  | 106:6 |
            a wall is lower than its post        | 139   | MY   | 139   | fences
            air with data                        | 0:1   | Y90  | 0:1   |
            a chest of Beta                      | 54    | Y90  | 54    | spin
            a stair with a stray bit             | 53:9  | Y90  | 53:9  | values
            a mod's id                           | 253:2 | Y90  | 253:2 | ids
            """)
    void aStateTurns(String what, String given, String move, String image, @Nullable String causes) throws IOException {
        EditionFiles.Result result =
                new EditionFiles(folder).turn(EditionFiles.schematic(1, 1, 1, given, ""), ".schematic", move);
        assertThat(EditionFiles.cellsOf(result.root())).as(what).isEqualTo(image);
        assertThat(result.causes()).isEqualTo(Objects.requireNonNullElse(causes, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lever[facing=up_x,powered=true]     | Y90 | lever[facing=up_z,powered=true]
            quartz_block[variant=lines_x]       | Y90 | quartz_block[variant=lines_z]
            red_mushroom_block[variant=east]    | MX  | red_mushroom_block[variant=west]
            stone_slab[half=top,variant=brick]  | MY  | stone_slab[half=bottom,variant=brick]
            torch[facing=up]                    | TIP | torch[facing=north]
            fence[north=true,east=false,south=false,west=false] | Y90 | fence[north=false,east=true,south=false,west=false]
            oak_stairs[facing=north,half=top,shape=inner_left]  | MX  | oak_stairs[facing=north,half=top,shape=inner_right]
            m:pump[facing=north]                | Y90 | m:pump[facing=east]
            """)
    void aNamedStateTurns(String given, String move, String image) {
        StateTurner states = EditionFiles.turnerFor(Fixtures.moves(move).toOrientation(Sides.COMPASS));
        Outcome<BlockState> outcome = NamedStates.INSTANCE.turn(BlockState.parse(given), states);
        assertThat(outcome.state()).hasToString(image);
        assertThat(outcome.verdict().isLoss()).isFalse();
    }

    @Test
    void aStairThatIsACornerIsNotTippedAsAStraightOne() throws IOException {
        EditionFiles files = new EditionFiles(folder);
        assertThat(files.turn(EditionFiles.schematic(2, 1, 1, "53:3 53:3", ""), ".schematic", "TIP")
                        .causes())
                .isEmpty();
        EditionFiles.Result corner = files.turn(EditionFiles.schematic(1, 1, 2, "53:0 53:3", ""), ".schematic", "TIP");
        assertThat(corner.causes()).isEqualTo("stairs");
        assertThat(Builds.open(folder.resolve("in.schematic"))
                        .turn(Moves.cw(Axis.X))
                        .report()
                        .losses())
                .singleElement()
                .extracting(Finding::count)
                .isEqualTo(2L);
    }

    @Test
    void aRuleExplainsAModsDataValue() throws IOException {
        Compound root =
                EditionFiles.schematic(2, 1, 1, "180:2 253:7", "SchematicaMapping:{'BuildCraft|Core:Engine':180s}");
        EditionFiles.Result result = new EditionFiles(folder)
                .turn(
                        root,
                        ".schematic",
                        "Y90",
                        Assumption.parse("buildcraft_core:engine=directions data_value 2 5 3 4"),
                        Assumption.parse("id:253=plain data_value"));
        assertThat(EditionFiles.cellsOf(result.root())).isEqualTo("180:5 253:7");
        assertThat(result.causes()).isEmpty();
    }
}
