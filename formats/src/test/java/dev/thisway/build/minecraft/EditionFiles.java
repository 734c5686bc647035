package dev.thisway.build.minecraft;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.dialect.StateDialect;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small legacy and Bedrock files, turned as a program would turn them. */
final class EditionFiles {
    /** @param causes the ids in the report, sorted and joined by spaces */
    record Result(Compound root, String causes, Path file) {
        String text() {
            return Snbt.print(root);
        }
    }

    private final Path folder;

    EditionFiles(Path folder) {
        this.folder = folder;
    }

    static ByteOrder orderOf(String ending) {
        return ending.equals(".mcstructure") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    /** Makes a schematic of cells such as {@code 53:2}, with x running fastest and y slowest, and with further tags. */
    static Compound schematic(int x, int y, int z, String cells, String tags) {
        String[] pairs = cells.split(" ", -1);
        byte[] ids = new byte[pairs.length];
        byte[] data = new byte[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            String[] pair = (pairs[i] + ":0").split(":", -1);
            ids[i] = (byte) Integer.parseInt(pair[0]);
            data[i] = (byte) Integer.parseInt(pair[1]);
        }
        return Snbt.parse("{Width:%ds,Height:%ds,Length:%ds,Materials:Alpha,%s}".formatted(x, y, z, tags))
                .with("Blocks", ids)
                .with("Data", data);
    }

    static String cellsOf(Compound schematic) {
        byte[] ids = schematic.require("Blocks", byte[].class);
        byte[] data = schematic.require("Data", byte[].class);
        return IntStream.range(0, ids.length)
                .mapToObj(i -> Byte.toUnsignedInt(ids[i]) + (data[i] == 0 ? "" : ":" + data[i]))
                .collect(Collectors.joining(" "));
    }

    /** Makes a Bedrock structure that stood at 100, 60, 200, whose cells have each entry of the palette in turn. */
    static Compound bedrock(int x, int y, int z, String palette, String cellData, String entities) {
        int cells = x * y * z;
        int states = Snbt.parse("{all:[" + palette + "]}").count("all");
        return Snbt.parse("""
                {format_version:1,size:[%d,%d,%d],structure:{block_indices:[%s,%s],entities:[%s],
                 palette:{default:{block_palette:[%s],block_position_data:{%s}}}},structure_world_origin:[100,60,200]}""".formatted(
                        x,
                        y,
                        z,
                        IntStream.range(0, cells).map(i -> i % states).boxed().toList(),
                        Collections.nCopies(cells, -1),
                        entities,
                        palette,
                        cellData));
    }

    Path write(Compound root, String ending) throws IOException {
        Packing packing = ending.equals(".mcstructure") ? Packing.NONE : Packing.GZIP;
        return Files.write(folder.resolve("in" + ending), new NbtFile("", root, packing, orderOf(ending)).toBytes());
    }

    Result turn(Compound root, String ending, String move, BuildOption... options) throws IOException {
        return turn(write(root, ending), Fixtures.moves(move), ending, options);
    }

    Result turn(Path input, Moves moves, String ending, BuildOption... options) throws IOException {
        Path output = folder.resolve("out" + ending);
        Report report = Builds.open(input, options)
                .turn(moves)
                .allow("all")
                .overwrite(output)
                .report();
        String causes = report.findings().stream()
                .map(found -> found.cause().id())
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
        return new Result(NbtFile.read(output, orderOf(ending)).root(), causes, output);
    }

    static StateTurner turnerFor(Orientation turn) {
        return new StateTurner(new WorldTurn(turn), new RuleBook(List.of(), List.of()), List.of());
    }

    /** Returns the game's state that has a decoded state's properties, and its defaults for the rest. */
    static GameData.State inTheGame(BlockState state) {
        String name = BlockState.shortId(state.name());
        GameData.Block block =
                Objects.requireNonNull(GameData.BLOCKS.get(OldBlockTableMaker.RENAMED.getOrDefault(name, name)), name);
        Map<String, String> properties = new LinkedHashMap<>(block.standard().properties());
        properties.replaceAll((property, standard) ->
                block.legal().get(property).contains(state.properties().get(property))
                        ? state.properties().get(property)
                        : standard);
        return block.states().get(new BlockState(block.standard().name(), properties).toString());
    }

    /**
     * Turns a family of states in all 48 ways, and notes what goes wrong: a result outside the legal states, an exact
     * one without the turned shape, and a turned shape that the family has and that is not found.
     */
    static <S> void judge(
            List<S> family,
            Predicate<S> isLegal,
            StateDialect<S> dialect,
            List<StateTurner> turners,
            Set<String> faults) {
        Map<S, Solid> shapes = new HashMap<>();
        Function<S, Solid> shapeOf =
                state -> inTheGame(dialect.decode(state).state()).outline();
        family.forEach(state -> shapes.put(state, shapeOf.apply(state)));
        for (StateTurner turner : turners) {
            WorldTurn turn = turner.turn();
            String way = turn.isUpright() ? "upright " : turn.isInverted() ? "inverted " : "tipped ";
            for (S state : family) {
                Outcome<S> outcome = dialect.turn(state, turner);
                Solid image = shapes.get(state).turned(turn.orientation());
                String kind = dialect.decode(state).state().name().replaceAll(".*[:_]", "");
                if (!isLegal.test(outcome.state())) {
                    faults.add("illegal " + dialect.nameOf(state));
                } else if (turn.isUpright() && outcome.verdict().isLoss()) {
                    faults.add("lost upright " + kind);
                } else if (!shapeOf.apply(outcome.state()).equals(image)) {
                    if (outcome.verdict() == Verdict.EXACT
                            && !ShapeOracleTest.SHIFTED
                                    .matcher(dialect.decode(state).state().name())
                                    .matches()) {
                        faults.add("wrongly exact " + kind);
                    } else if (outcome.verdict() != Verdict.EXACT && shapes.containsValue(image)) {
                        faults.add("missed " + way + kind);
                    }
                }
            }
        }
    }
}
