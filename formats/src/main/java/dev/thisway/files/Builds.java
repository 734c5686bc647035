package dev.thisway.files;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.FileNames;
import dev.thisway.build.Format;
import dev.thisway.build.OutputFiles;
import dev.thisway.build.Title;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.MtsFormat;
import dev.thisway.build.luanti.WorldEditFormat;
import dev.thisway.build.minecraft.MinecraftFormat;
import dev.thisway.build.roblox.Only;
import dev.thisway.build.roblox.Pivot;
import dev.thisway.build.roblox.RobloxFormat;
import dev.thisway.build.sevendays.PrefabFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Opens builds of any supported game: {@code Builds.open(house).turn(Moves.cw(Y)).write(out)}. */
public final class Builds {
    /** Those with a signature come before those that are told by looser signs. */
    private static final List<Format> FORMATS = List.of(
            new MtsFormat(), new PrefabFormat(), new RobloxFormat(), new MinecraftFormat(), new WorldEditFormat());

    private Builds() {}

    /**
     * Reads a build, whose format is told by its content. For a set of files, any one of them will do.
     *
     * @throws BadInputException if it is no supported build, or is damaged
     * @throws UsageException if an option is not for its game; {@link #optionsFor} leaves those out
     */
    public static Build open(Path file, BuildOption... options) throws IOException {
        Path main = mainFileOf(file);
        OutputFiles.recover(main);
        Format format = formatOf(main);
        for (BuildOption option : options) {
            OptionFit.check(option, List.of(format));
        }
        return format.open(main, List.of(options));
    }

    /**
     * Returns the options without the facts about other games' blocks, so that one batch can hold several games. {@link
     * Only} and {@link Pivot} always stay: without them the move would not be the one that was asked for.
     */
    public static BuildOption[] optionsFor(Path file, BuildOption... options) throws IOException {
        List<BuildOption> kept = new ArrayList<>();
        Format format = null;
        for (BuildOption option : options) {
            if (option instanceof Only || option instanceof Pivot) {
                kept.add(option);
                continue;
            }
            format = format == null ? formatOf(mainFileOf(file)) : format;
            if (OptionFit.objection(option, format).isEmpty()) {
                kept.add(option);
            }
        }
        return kept.toArray(new BuildOption[0]);
    }

    /**
     * Checks that each option is of use to one of the files at least or, if there are none, to some game.
     *
     * @throws UsageException if it is not
     */
    public static void checkOptions(List<Path> files, BuildOption... options) {
        Set<Format> formats = new LinkedHashSet<>(files.isEmpty() ? FORMATS : List.of());
        for (int i = 0; options.length > 0 && i < files.size(); i++) {
            try {
                formats.add(formatOf(mainFileOf(files.get(i))));
            } catch (IOException unreadable) {
                // It could be any game's, and opening it will say what is wrong.
                formats.addAll(FORMATS);
            }
        }
        for (BuildOption option : options) {
            OptionFit.check(option, formats);
        }
    }

    private static Format formatOf(Path main) throws IOException {
        if (Files.exists(main) && !Files.isRegularFile(main)) {
            throw new BadInputException(main, "expected a file, found a folder or device");
        }
        byte[] head;
        try (InputStream in = Files.newInputStream(main)) {
            head = in.readNBytes(Format.HEAD_BYTES);
        }
        for (Format format : FORMATS) {
            if (format.recognises(head)) {
                return format;
            }
        }
        throw new BadInputException(
                main,
                head.length == 0
                        ? "the file is empty"
                        : "it does not begin like a build; expected one of " + String.join(" ", extensions()));
    }

    /** Returns the main file that a companion file belongs to, or the file itself if it is no companion. */
    public static Path mainFileOf(Path file) {
        Path main = file;
        for (Format format : FORMATS) {
            main = format.mainFileOf(main);
        }
        return main;
    }

    /** Returns the builds in a folder, by their endings and in order of name. Folders within it are not entered. */
    public static List<Path> list(Path folder) throws IOException {
        List<String> extensions = extensions();
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> extensions.contains(FileNames.extension(file)))
                    .filter(file -> !FileNames.stem(file).startsWith(".") && !Files.isDirectory(file))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the endings of the supported formats' main files, such as {@code .mts}. */
    public static List<String> extensions() {
        List<String> extensions = new ArrayList<>();
        for (Title title : Title.values()) {
            extensions.addAll(title.extensions());
        }
        return extensions;
    }

    /** Returns the id of every cause that a report can hold, in any game. */
    public static Set<String> causeIds() {
        Set<String> ids = new TreeSet<>();
        for (Format format : FORMATS) {
            for (Cause cause : format.causes()) {
                ids.add(cause.id());
            }
        }
        return ids;
    }
}
