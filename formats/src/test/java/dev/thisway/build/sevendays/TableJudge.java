package dev.thisway.build.sevendays;

import dev.thisway.build.Finding;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.survey.Survey;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prints the manual's figures: how the bundled table does on prefabs that it did not learn from. */
final class TableJudge {
    /** With fewer pairs, one careless builder would decide. */
    private static final int PAIRS_TO_JUDGE = 5;

    private final Map<String, Long> figures = new TreeMap<>();
    private final Map<String, Long> cellsByKey = new TreeMap<>();

    public static void main(String[] args) throws IOException {
        Path data = Path.of(args[0]);
        TableJudge judge = new TableJudge();
        for (Path file : TableMaker.prefabsIn(data.resolve("judge"))) {
            judge.turn((Prefab) Builds.open(file));
        }
        Survey builders = TableMaker.survey(data, "judge");
        judge.cellsByKey.forEach((key, cells) -> judge.compare(key, cells, builders));
        judge.figures.forEach((what, count) -> System.out.println(what + ": " + count));
    }

    private void turn(Prefab prefab) throws IOException {
        Map<String, Long> names = prefab.countByName();
        names.forEach((name, cells) -> cellsByKey.merge(BlockTable.keyOf(name), cells, Long::sum));
        List<Finding> losses = prefab.turn(Moves.mirror(Axis.X)).report().losses();
        count("prefabs", 1);
        count(
                "prefabs that turn",
                prefab.turn(Moves.cw(Axis.Y)).report().losses().isEmpty() ? 1 : 0);
        if (losses.stream().noneMatch(loss -> loss.cause().equals(PrefabCause.UNLISTED))) {
            count("prefabs without a mod", 1);
            count("prefabs without a mod that mirror", losses.isEmpty() ? 1 : 0);
            if (names.keySet().stream()
                            .filter(name -> name.contains(":"))
                            .map(BlockTable::keyOf)
                            .distinct()
                            .count()
                    >= 20) {
                count("prefabs without a mod, of 20 shapes or more", 1);
                count("prefabs without a mod, of 20 shapes or more, that mirror", losses.isEmpty() ? 1 : 0);
            }
        }
    }

    /** A model may have several planes, so the table's is wrong only if builders all but never use it. */
    private void compare(String key, long cells, Survey builders) {
        BlockType type = BlockTable.bundled().find(key).orElse(BlockType.of(BlockKind.INVISIBLE));
        if (!type.kind().isOriented() || key.equals(":cube")) {
            return;
        }
        String what = type.kind() == BlockKind.PROP ? "cells of props" : "cells of shapes other than cubes";
        Evidence evidence = type.mirroring().evidence();
        int most = Stream.of(MirrorPlane.values())
                .mapToInt(plane -> builders.pairsOf(key, plane))
                .max()
                .orElseThrow();
        count(what, cells);
        count(what + ", by evidence " + evidence.source(), cells);
        if (evidence.isKnown() && most >= PAIRS_TO_JUDGE) {
            count(what + ", judged", cells);
            if (10 * builders.pairsOf(key, type.mirroring().plane()) < most) {
                count(what + ", judged wrong", cells);
                count("wrong: " + key + " " + type.mirroring().plane(), cells);
            }
        }
    }

    private void count(String what, long more) {
        figures.merge(what, more, Long::sum);
    }
}
