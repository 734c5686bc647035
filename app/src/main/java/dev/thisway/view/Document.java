package dev.thisway.view;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Comparison;
import dev.thisway.build.luanti.Game;
import dev.thisway.cube.Moves;
import dev.thisway.games.BuildFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An open build. It keeps its latest turn, about which the page asks several times. */
final class Document {
    private final Source source;
    private final List<BuildOption> options;
    private String game = "";
    private Build build;
    private Moves moves = Moves.NONE;
    private @Nullable Comparison comparison;
    private @Nullable Appearance unturned;

    Document(Source source, List<BuildOption> options) throws IOException {
        this.source = source;
        this.options = options;
        this.build = open(source.mainFile(), options);
    }

    /** The command's options serve every build that is dropped on the page, of whatever game. */
    private static Build open(Path file, List<BuildOption> options) throws IOException {
        return BuildFile.of(file).openInBatch(options);
    }

    Source source() {
        return source;
    }

    /** Returns the build as one Luanti game's, or with an empty name as the command's options have it. */
    Build build(String wantedGame) throws IOException {
        if (!wantedGame.equals(game)) {
            List<BuildOption> all = new ArrayList<>(options);
            if (!wantedGame.isEmpty()) {
                all.add(Game.valueOf(wantedGame.toUpperCase(Locale.ROOT)));
            }
            build = open(source.mainFile(), all);
            game = wantedGame;
            comparison = null;
            unturned = null;
        }
        return build;
    }

    Appearance unturned(String wantedGame) throws IOException {
        Build wanted = build(wantedGame);
        if (unturned == null) {
            unturned = Comparison.appearanceOf(wanted);
        }
        return unturned;
    }

    Comparison turned(String wantedGame, Moves wantedMoves) throws IOException {
        Build wanted = build(wantedGame);
        if (comparison == null || !wantedMoves.equals(moves)) {
            comparison = null;
            comparison = Comparison.of(wanted, wantedMoves);
            moves = wantedMoves;
        }
        return comparison;
    }
}
