package dev.thisway.build.sevendays;

import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.install.Configuration;
import dev.thisway.build.sevendays.install.Install;
import dev.thisway.build.sevendays.survey.Survey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the bundled table, for {@code tables/renew}. The head of {@code tables/sevendays/renew} describes its input. */
final class TableMaker {
    private TableMaker() {}

    public static void main(String[] args) throws IOException {
        Path data = Path.of(args[0]);
        Definitions definitions = definitions(data);
        Map<String, BlockType> stated = stated(Path.of(args[1]), definitions);
        Survey survey = new Survey(definitions, key -> Optional.ofNullable(stated.get(key)));
        add(survey, foldersIn(data.resolve("learn")));
        Files.writeString(Path.of(args[2]), BlockTable.of(survey.conclude()).text());
    }

    /** Reads lines of a key, a plane and a count of pairs. */
    private static Map<String, BlockType> stated(Path file, Definitions definitions) throws IOException {
        Map<String, BlockType> stated = new HashMap<>();
        for (String line : Files.readAllLines(file)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] words = line.split(" ", -1);
                if (words.length != 3 || !definitions.properties().containsKey(words[0])) {
                    throw new IOException(file + ": expected a block of the game, a plane and a count, got " + line);
                }
                BlockType type = definitions.typeOf(words[0]);
                Evidence pairs = new Evidence(Evidence.Source.PAIRS, Integer.parseInt(words[2]));
                MirrorPlane plane = MirrorPlane.parse(words[1]).orElseThrow();
                stated.put(words[0], type.with(type.kind(), new Mirroring(plane, pairs)));
            }
        }
        return stated;
    }

    /** Knows only what these folders show. */
    static Survey survey(Definitions definitions, List<Path> folders) throws IOException {
        return add(new Survey(definitions, key -> Optional.empty()), folders);
    }

    private static Survey add(Survey survey, List<Path> folders) throws IOException {
        for (Path folder : folders) {
            GameDirectory.addPrefabs(survey, prefabsIn(folder));
        }
        return survey;
    }

    static List<Path> foldersIn(Path folder) throws IOException {
        try (Stream<Path> folders = Files.list(folder)) {
            return folders.sorted().toList();
        }
    }

    static List<Path> prefabsIn(Path folder) throws IOException {
        return new Install(folder, List.of(), List.of(folder)).prefabs();
    }

    /** The first game counts first. Each later one adds the names that have since been dropped. */
    static Definitions definitions(Path data) throws IOException {
        List<Path> configs = foldersIn(data.resolve("games"));
        Definitions all = new Definitions(new HashMap<>(), new ArrayList<>());
        for (Path config : configs) {
            Definitions game = Configuration.read(new Install(config, List.of(), List.of()))
                    .shipped();
            game.swaps().stream()
                    .filter(swap -> !all.properties().containsKey(swap.before()))
                    .forEach(all.swaps()::add);
            game.properties().forEach(all.properties()::putIfAbsent);
            if (config.equals(configs.get(0))) {
                addOldNames(all, config.resolve("BlockUpdates.csv"));
            }
        }
        return all;
    }

    /** Before Alpha 20, each material had its own block for each shape. The game lists which shape replaced each. */
    private static void addOldNames(Definitions all, Path updates) throws IOException {
        Map<String, String> newNames = new HashMap<>();
        Map<String, String> oldNames = new HashMap<>();
        for (String line : Files.readAllLines(updates, StandardCharsets.ISO_8859_1)) {
            String[] cells = line.split(",", -1);
            boolean isShape = cells.length > 1
                    && cells[1].contains(":")
                    && all.properties().containsKey(BlockTable.keyOf(cells[1]));
            if (isShape && !all.properties().containsKey(cells[0])) {
                newNames.put(cells[0], cells[1]);
                oldNames.putIfAbsent(cells[1], cells[0]);
            }
        }
        newNames.forEach((old, name) -> {
            String shape = BlockTable.keyOf(name);
            Map<String, String> properties = new HashMap<>(all.properties().get(shape));
            properties.put("Shape", "New");
            properties.put("MirrorSibling", oldNames.getOrDefault(name.replace(shape, all.twinOf(shape)), ""));
            all.properties().put(old, properties);
        });
    }
}
