package dev.thisway.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A game whose builds can be turned. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable, though not marked so.
public enum Title {
    LUANTI("Luanti", ".mts", ".we", ".wem"),
    SEVEN_DAYS("7 Days to Die", ".tts"),
    ROBLOX("Roblox", ".rbxl", ".rbxm", ".rbxlx", ".rbxmx"),
    MINECRAFT("Minecraft", ".schem", ".litematic", ".nbt", ".schematic");

    private final String text;
    private final List<String> extensions;

    Title(String text, String... extensions) {
        this.text = text;
        this.extensions = List.of(extensions);
    }

    /** Returns the game whose builds end as a file's name does. */
    public static Optional<Title> byEndingOf(Path file) {
        String extension = FileNames.extension(file);
        for (Title title : values()) {
            if (title.extensions.contains(extension)) {
                return Optional.of(title);
            }
        }
        return Optional.empty();
    }

    /** Returns the endings of its builds' main files, in lower case and with their dot. */
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return text;
    }
}
