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
                Optional<Path> prefab = existing(file, name.substring(0, stem), PrefabFormat.EXTENSION);
                if (prefab.isPresent() && companion.belongsTo(prefab.get())) {
                    return prefab;
                }
                // No other game has this ending, so the message should be that the prefab is missing.
                if (companion == NAMES) {
                    return Optional.of(file.resolveSibling(name.substring(0, stem) + PrefabFormat.EXTENSION));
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

    Optional<Path> find(Path prefab) {
        return belongsTo(prefab) ? existing(prefab, FileNames.stem(prefab), suffix) : Optional.empty();
    }

    /** If there is a prefab called road_signs, then road_signs.xml holds its settings, not the signs of road. */
    private boolean belongsTo(Path prefab) {
        return this != SIGNS
                || existing(prefab, FileNames.stem(beside(prefab)), PrefabFormat.EXTENSION)
                        .isEmpty();
    }

    /** Prefabs come from Windows, where an ending may be in capitals. */
    private static Optional<Path> existing(Path neighbour, String stem, String suffix) {
        Path lower = neighbour.resolveSibling(stem + suffix);
        Path upper = neighbour.resolveSibling(stem + suffix.toUpperCase(Locale.ROOT));
        return Files.isRegularFile(lower)
                ? Optional.of(lower)
                : Files.isRegularFile(upper) ? Optional.of(upper) : Optional.empty();
    }
}
