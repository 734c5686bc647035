package dev.thisway.build.sevendays;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Turns prefabs from in.tts to out.tts in a folder of the test's own. */
abstract class PrefabTestBase {
    static final Moves CW = Moves.cw(Axis.Y);
    static final Moves TIP = Moves.cw(Axis.X);
    static final Moves MIRROR = Moves.mirror(Axis.X);

    @TempDir
    Path folder;

    static Moves moves(Orientation turn) {
        return Moves.of(turn, Compass.Y_UP_Z_NORTH);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    TurnedBuild turn(RawPrefab prefab, Moves moves, BuildOption... options) throws IOException {
        return Builds.open(prefab.write(file("in.tts")), options).turn(moves);
    }

    RawPrefab written(TurnedBuild turned) throws IOException {
        // Replacing a file waits for the disk, which these many small tests need not.
        for (String name : List.of("out.tts", "out.blocks.nim", "out.xml", "out.ins")) {
            Files.deleteIfExists(file(name));
        }
        turned.write(file("out.tts"));
        return RawPrefab.read(file("out.tts"));
    }

    /** Lists findings, as in {@code "terrain terrStone 2"}. */
    static List<String> findings(TurnedBuild turned) {
        Report report = turned.report();
        return report.findings().stream()
                .map(finding -> finding.cause().id() + " " + finding.subject() + " " + finding.count())
                .toList();
    }
}
