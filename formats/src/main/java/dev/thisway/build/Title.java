package dev.thisway.build;

import java.util.List;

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

    /** Returns the endings of its builds' main files, in lower case and with their dot. */
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return text;
    }
}
