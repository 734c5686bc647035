package dev.thisway.fuzz;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.look.Comparison;
import dev.thisway.build.look.Picture;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Does with a file all that the command and the page do. What is written must open again. */
public record Workout(List<Moves> moves, List<String> endings, List<BuildOption> options) {
    private static final int MOST_TRIANGLES = 20_000;
    private static final int MOST_CONVERTED = 20_000;

    /** Turns, mirrors and tips a build, and writes it with each of the endings. */
    public static Workout writing(String... endings) {
        return new Workout(
                List.of(Moves.cw(Axis.Y), Moves.mirror(Axis.X), Moves.cw(Axis.X)), List.of(endings), List.of());
    }

    public Workout with(BuildOption... given) {
        return new Workout(moves, endings, List.of(given));
    }

    /** Returns false if the file is refused when it is opened. */
    public boolean reads(Path file) throws IOException {
        Build build;
        try {
            build = Builds.open(file, options.toArray(BuildOption[]::new));
        } catch (BadInputException | UsageException refused) {
            return false;
        }
        // A few cells far apart rightly make a huge file in a format that stores the whole box.
        boolean isVast = build.describe().values().get("size") instanceof Size size
                && (double) size.x() * size.y() * size.z() > MOST_CONVERTED;
        for (int i = 0; i < Math.max(moves.size(), endings.size()); i++) {
            Path output = file.resolveSibling("out" + (isVast ? "" : endings.get(i % endings.size())));
            List<Path> written = turnDrawAndWrite(build, moves.get(i % moves.size()), output);
            if (!written.isEmpty()) {
                Builds.open(written.get(0)).describe();
            }
            for (Path part : written) {
                Files.delete(part);
            }
        }
        return true;
    }

    private static List<Path> turnDrawAndWrite(Build build, Moves moves, Path output) throws IOException {
        try {
            Comparison comparison = Comparison.of(build, moves);
            TurnedBuild turned = comparison.turned();

            Picture.of(comparison.after(), Integer.MAX_VALUE, MOST_TRIANGLES);
            return turned.allow("all").overwrite(output).files();
        } catch (BadInputException | UsageException refused) {
            return List.of();
        }
    }
}
