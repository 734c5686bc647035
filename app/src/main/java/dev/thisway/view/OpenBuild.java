package dev.thisway.view;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Copy;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Comparison;
import dev.thisway.cube.Moves;
import dev.thisway.games.BuildFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A build on the page, with its options. It keeps its latest turn, about which the page asks several times. */
final class OpenBuild implements Closeable {
    private final BuildFile file;
    private final @Nullable Upload upload;
    private List<Setting> settings = List.of();
    private Build build;
    private @Nullable Appearance unturned;
    private @Nullable Turned latest;

    private record Turned(Moves moves, boolean isFourfold, Comparison comparison) {}

    /** Of the settings it takes those that are for its game. */
    OpenBuild(Path path, @Nullable Upload upload, List<Setting> offered) throws IOException {
        this.file = BuildFile.of(path);
        this.upload = upload;
        this.settings =
                offered.stream().filter(setting -> file.takes(setting.option())).toList();
        this.build = file.open(optionsOf(settings));
    }

    private static List<BuildOption> optionsOf(List<Setting> settings) {
        return new ArrayList<>(settings.stream().map(Setting::option).toList());
    }

    BuildFile file() {
        return file;
    }

    Build build() {
        return build;
    }

    List<Setting> settings() {
        return settings;
    }

    boolean isDropped() {
        return upload != null;
    }

    boolean copies() {
        return optionsOf(settings).contains(Copy.ONCE);
    }

    /** Tells whether its options change it even without a move. */
    boolean changesItself() {
        return optionsOf(settings).stream().anyMatch(BuildOption::isMove);
    }

    /** Replaces the settings of one name. If the build cannot be opened with them, all stays as it was. */
    void set(String name, List<Setting> replacements) throws IOException {
        List<Setting> changed = new ArrayList<>(settings);
        changed.removeIf(setting -> setting.name().equals(name));
        changed.addAll(replacements);
        build = file.open(optionsOf(changed));
        settings = changed;
        unturned = null;
        latest = null;
    }

    Appearance unturned() throws IOException {
        if (unturned == null) {
            unturned = Comparison.appearanceOf(build);
        }
        return unturned;
    }

    /** Makes the moves and, if it is to be fourfold, adds the copies of all the other upright turns. */
    Comparison turned(Moves moves, boolean isFourfold) throws IOException {
        if (latest == null || !latest.moves.equals(moves) || latest.isFourfold != isFourfold) {
            // The old one can be as large as the new.
            latest = null;
            List<BuildOption> fourfold = optionsOf(settings);
            Collections.replaceAll(fourfold, Copy.ONCE, Copy.ALL_TURNS);
            latest = new Turned(moves, isFourfold, Comparison.of(isFourfold ? file.open(fourfold) : build, moves));
        }
        return latest.comparison;
    }

    @Override
    public void close() throws IOException {
        if (upload != null) {
            upload.close();
        }
    }
}
