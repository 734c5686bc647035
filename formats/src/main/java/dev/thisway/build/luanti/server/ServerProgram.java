package dev.thisway.build.luanti.server;

import dev.thisway.build.Suggestion;
import dev.thisway.build.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A program that can run a Luanti world: the server itself, or the game, which has a server built in. */
public record ServerProgram(Path file) {
    /** Debian's commands are scripts that bring the system's own settings, so its real programs come first. */
    private static final List<String> FIRST_FOLDERS = List.of("/usr/libexec/luanti", "/usr/lib/minetest");

    private static final List<String> LAST_FOLDERS = List.of(
            "/usr/games", "/Applications/luanti.app/Contents/MacOS", "/Applications/minetest.app/Contents/MacOS");

    private static final List<String> NAMES = List.of("luantiserver", "minetestserver", "luanti", "minetest");

    /** Returns the usual folders, with those of a search path among them. */
    public static List<String> usualFolders(String searchPath) {
        List<String> folders = new ArrayList<>(FIRST_FOLDERS);
        folders.addAll(List.of(searchPath.split(File.pathSeparator, -1)));
        folders.addAll(LAST_FOLDERS);
        return folders;
    }

    /**
     * Finds the program.
     *
     * @throws UsageException if there is none
     */
    public static ServerProgram findIn(List<String> folders) {
        for (String name : NAMES) {
            for (String folder : folders) {
                for (String ending : List.of("", ".exe")) {
                    File file = new File(folder, name + ending);
                    // A relative folder would run whatever has this name among the user's downloads.
                    if (file.isAbsolute() && file.isFile() && file.canExecute()) {
                        return new ServerProgram(file.toPath());
                    }
                }
            }
        }
        throw new UsageException(
                "found no Luanti server: none of " + String.join(", ", NAMES) + " is installed in the usual places",
                new Suggestion("server", "PROGRAM"));
    }

    /**
     * Takes the program that a user named.
     *
     * @throws UsageException if it is none
     */
    public static ServerProgram at(Path file) {
        if (!Files.isRegularFile(file) || !Files.isExecutable(file)) {
            throw new UsageException("expected the path of a Luanti server, but " + file + " is no program");
        }
        return new ServerProgram(file.toAbsolutePath());
    }

    List<String> command(Path world, Path settings) {
        List<String> command = new ArrayList<>(List.of(file.toString()));
        if (!String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).contains("server")) {
            command.add("--server");
        }
        command.addAll(List.of("--config", settings.toString(), "--world", world.toString(), "--logfile", ""));
        return command;
    }
}
