package dev.thisway.build.sevendays;

import dev.thisway.build.spi.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The files that share a prefab's name. */
enum Companion {
    NAMES(".blocks.nim"),
    SIGNS("_signs.xml"),
    SETTINGS(".xml"),
    INDOORS(".ins"),
    MESH(".mesh"),
    THUMBNAIL(".jpg");

    private final String suffix;

    Companion(String suffix) {
        this.suffix = suffix;
    }

    /** Returns the prefab that a file belongs to, if there is one. */
    static Optional<Path> prefabOf(Path file) {
        String name = String.valueOf(file.getFileName());
        for (Companion companion : values()) {
            int stem = name.length() - companion.suffix.length();
            if (name.regionMatches(true, stem, companion.suffix, 0, companion.suffix.length())) {
                Path usual = file.resolveSibling(name.substring(0, stem) + PrefabFormat.EXTENSION);
                Optional<Path> prefab = existing(file, name.substring(0, stem), PrefabFormat.EXTENSION)
                        .or(() -> FolderNames.find(usual));
                if (prefab.isPresent() && companion.belongsTo(prefab.get())) {
                    return prefab;
                }
                // No other game has this ending, so the message should be that the prefab is missing.
                if (companion == NAMES) {
                    return Optional.of(usual);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns whether a name ends as a companion's does. */
    static boolean isOne(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        for (Companion companion : values()) {
            if (name.endsWith(companion.suffix)) {
                return true;
            }
        }
        return false;
    }

    Path beside(Path prefab) {
        return prefab.resolveSibling(FileNames.stem(prefab) + suffix);
    }

    /** Finds it as Windows does, where prefabs come from: in any letter case. */
    Optional<Path> find(Path prefab) {
        if (!belongsTo(prefab)) {
            return Optional.empty();
        }
        return existing(prefab, FileNames.stem(prefab), suffix)
                .or(() -> FolderNames.find(beside(prefab)))
                .filter(file -> !isOfANamesake(file, prefab));
    }

    /** Finds what an earlier output left under a name. */
    Optional<Path> findOutput(Path prefab) {
        return belongsTo(prefab) ? existing(prefab, FileNames.stem(prefab), suffix) : Optional.empty();
    }

    /** Where there is both a shed.tts and a Shed.tts, Shed.xml belongs to the second alone. */
    private boolean isOfANamesake(Path file, Path prefab) {
        String name = String.valueOf(file.getFileName());
        String stem = name.substring(0, Math.max(0, name.length() - suffix.length()));
        return !stem.equals(FileNames.stem(prefab))
                && existing(prefab, stem, PrefabFormat.EXTENSION).isPresent();
    }

    /** If there is a prefab called road_signs, then road_signs.xml holds its settings, not the signs of road. */
    private boolean belongsTo(Path prefab) {
        return this != SIGNS
                || existing(prefab, FileNames.stem(beside(prefab)), PrefabFormat.EXTENSION)
                        .isEmpty();
    }

    /** Tries the usual two spellings, which spares listing the folder. */
    private static Optional<Path> existing(Path neighbour, String stem, String suffix) {
        Path lower = neighbour.resolveSibling(stem + suffix);
        Path upper = neighbour.resolveSibling(stem + suffix.toUpperCase(Locale.ROOT));
        return Files.isRegularFile(lower)
                ? Optional.of(lower)
                : Files.isRegularFile(upper) ? Optional.of(upper) : Optional.empty();
    }
}
