package dev.thisway.files;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.FileNames;
import dev.thisway.build.Format;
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
import java.util.List;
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
     * @throws UsageException if a build of blocks is given {@link Only} or a {@link Pivot}
     */
    public static Build open(Path file, BuildOption... options) throws IOException {
        Path main = mainFileOf(file);
        if (Files.exists(main) && !Files.isRegularFile(main)) {
            throw new BadInputException(main, "expected a file, found a folder or device");
        }
        byte[] head;
        try (InputStream in = Files.newInputStream(main)) {
            head = in.readNBytes(Format.HEAD_BYTES);
        }
        for (Format format : FORMATS) {
            if (format.recognises(head)) {
                checkOptions(format, options);
                return format.open(main, List.of(options));
            }
        }
        throw new BadInputException(
                main,
                head.length == 0
                        ? "the file is empty"
                        : "it does not begin like a build; expected one of " + String.join(" ", extensions()));
    }

    /**
     * Facts about another game's blocks are passed over, so that one batch can hold several games. These two change
     * the move itself, so to pass over them would give a result that was not asked for.
     */
    private static void checkOptions(Format format, BuildOption... options) {
        for (BuildOption option : options) {
            if ((option instanceof Only || option instanceof Pivot) && !(format instanceof RobloxFormat)) {
                throw new UsageException((option instanceof Only ? "--only" : "--pivot")
                        + " is for Roblox; a build of blocks turns as a whole, and has no pivot to choose");
            }
        }
    }

    /** Returns the main file that a companion file belongs to, or the file itself if it is no companion. */
    public static Path mainFileOf(Path file) {
        Path main = file;
        for (Format format : FORMATS) {
            main = format.mainFileOf(main);
        }
        return main;
    }

    /**
     * Checks that a name does not promise another game's format.
     *
     * @throws UsageException if it does
     */
    public static void checkOutputName(Build build, Path output) {
        for (Format format : FORMATS) {
            // Each game's formats and builds share a package.
            boolean sameGame =
                    format.getClass().getPackageName().equals(build.getClass().getPackageName());
            if (!sameGame && format.extensions().contains(FileNames.extension(output))) {
                throw new UsageException("cannot write " + output + ": that ending belongs to another game");
            }
        }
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
        for (Format format : FORMATS) {
            extensions.addAll(format.extensions());
        }
        return extensions;
    }

    /** Returns every cause that a report can hold. Games may share an id. */
    public static List<Cause> causes() {
        return FORMATS.stream().flatMap(f -> f.causes().stream()).distinct().toList();
    }
}
