package dev.thisway.build.sevendays;

import dev.thisway.build.Finding;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Resized;
import dev.thisway.build.sevendays.survey.Survey;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prints the manual's figures: how each author's prefabs fare with a table that was learned without that author. */
final class TableJudge {
    /** With fewer pairs, one careless builder would decide. */
    private static final int PAIRS_TO_JUDGE = 5;

    /** With fewer, the walls of a prop can show nothing. */
    private static final int PREFABS_TO_JUDGE = 6;

    private static final int PAIRS_FOR_A_PLANE = 3;
    private static final int MANY_SHAPES = 20;

    private final Definitions definitions;
    private final Survey everyone;
    private final Survey learned;
    private final BlockTable table;
    private final GameDirectory game;
    private final Map<String, Long> figures = new TreeMap<>();
    private final Map<String, Long> cellsByKey = new TreeMap<>();

    private TableJudge(Definitions definitions, Survey everyone, List<Path> learnFrom) throws IOException {
        this.everyone = everyone;
        this.definitions = definitions;
        this.learned = TableMaker.survey(definitions, learnFrom);
        this.table = BlockTable.of(learned.conclude());
        this.game = GameDirectory.of(table);
    }

    public static void main(String[] args) throws IOException {
        Path data = Path.of(args[0]);
        Definitions definitions = TableMaker.definitions(data);
        Survey everyone = TableMaker.survey(definitions, TableMaker.foldersIn(data.resolve("learn")));
        for (Path author : TableMaker.foldersIn(data.resolve("judge"))) {
            List<Path> others = new ArrayList<>(TableMaker.foldersIn(data.resolve("learn")));
            others.removeIf(folder -> folder.endsWith(author.getFileName()));
            new TableJudge(definitions, everyone, others).judge(author);
        }
    }

    private void judge(Path author) throws IOException {
        for (Path file : TableMaker.prefabsIn(author)) {
            try {
                turn((Prefab) Builds.open(file, game));
            } catch (IOException damaged) {
                count("unreadable: " + damaged.getMessage(), 1);
            }
        }
        Survey builders = TableMaker.survey(definitions, List.of(author));
        cellsByKey.forEach((key, cells) -> compare(key, cells, builders));
        figures.forEach((what, count) -> System.out.println(author.getFileName() + ": " + what + ": " + count));
    }

    private void turn(Prefab prefab) throws IOException {
        Map<String, Long> names = prefab.countByName();
        names.forEach((name, cells) -> cellsByKey.merge(BlockTable.keyOf(name), cells, Long::sum));
        // The learned table stands in for the bundled one, which leaves these open.
        boolean isResized = names.keySet().stream().anyMatch(name -> Resized.since(prefab.version(), name));
        List<Finding> losses = prefab.turn(Moves.mirror(Axis.X)).report().losses();
        count("prefabs", 1);
        count(
                "prefabs that turn",
                prefab.turn(Moves.cw(Axis.Y)).report().losses().isEmpty() ? 1 : 0);
        if (losses.stream().noneMatch(loss -> loss.cause().equals(PrefabCause.UNLISTED))) {
            long shapes = names.keySet().stream()
                    .map(BlockTable::keyOf)
                    .filter(key -> key.startsWith(":"))
                    .distinct()
                    .count();
            for (String what : shapes >= MANY_SHAPES ? List.of("no mod", "no mod, many shapes") : List.of("no mod")) {
                count(what, 1);
                count(what + ", mirror", losses.isEmpty() && !isResized ? 1 : 0);
            }
            losses.stream()
                    .map(Finding::cause)
                    .distinct()
                    .forEach(cause -> count("no mod, refused for " + cause.id(), 1));
        }
    }

    private void compare(String key, long cells, Survey builders) {
        BlockType type = table.find(key).orElse(BlockType.of(BlockKind.INVISIBLE));
        if (!type.kind().isOriented() || key.equals(":cube")) {
            return;
        }
        Evidence evidence = type.mirroring().evidence();
        boolean isProp = type.kind() == BlockKind.PROP;
        String what = (isProp ? "cells of props, " : "cells of shapes, ") + evidence.source();
        MirrorPlane ours = type.mirroring().plane();
        MirrorPlane theirs = Stream.of(MirrorPlane.values())
                .max(Comparator.comparingInt(plane -> builders.pairsOf(key, plane)))
                .orElseThrow();
        boolean isPaired = builders.pairsOf(key, theirs) >= PAIRS_TO_JUDGE;
        boolean canBeJudged =
                isPaired || (isProp && type.twin().isEmpty() && builders.prefabsWith(key) >= PREFABS_TO_JUDGE);
        count(what, cells);
        // What the game spins at random has no wrong plane.
        if (evidence.isKnown() && canBeJudged && !definitions.hasNoFront(key)) {
            count(what + (isPaired ? ", judged by pairs" : ", judged by walls alone"), cells);
            objection(key, ours, theirs, builders).ifPresent(verdict -> {
                count(what + ", " + verdict, cells);
                count(verdict + ": " + key + " " + ours + " by " + evidence + ", theirs " + theirs, cells);
            });
        }
    }

    /** Returns what these builders' walls or pairs say against the table's plane. The errors come first. */
    private Optional<String> objection(String key, MirrorPlane ours, MirrorPlane theirs, Survey builders) {
        boolean isOffItsWall = builders.rulesOut(key, ours);
        int most = builders.pairsOf(key, theirs);
        if (isOffItsWall && everyone.rulesOut(key, ours)) {
            return Optional.of("error, by walls");
        } else if (most < PAIRS_TO_JUDGE || 10 * builders.pairsOf(key, ours) >= most) {
            return isOffItsWall ? Optional.of("a habit of this author") : Optional.empty();
        } else if (Math.min(learned.pairsOf(key, ours), learned.pairsOf(key, theirs)) >= PAIRS_FOR_A_PLANE) {
            return Optional.of("in a second plane");
        }
        boolean areMirrored = isOffItsWall || builders.turnedPairsOf(key, theirs) >= PAIRS_FOR_A_PLANE;
        return Optional.of(areMirrored ? "error, by pairs" : "only repeated");
    }

    private void count(String what, long more) {
        figures.merge(what, more, Long::sum);
    }
}
