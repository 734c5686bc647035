package dev.thisway.build.sevendays.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * Keeps what was learned from one install, until any of its files or the bundled table changes. The first line checks
 * both those and the rest of the text, so a stale or damaged file is simply made again.
 */
public final class Cache {
    /** A configuration smaller than this, with no prefabs, is read as quickly as a cache. */
    private static final int WORTH_KEEPING = 1 << 20;

    /** Raised when the survey weighs the same files otherwise, and the bundled table stays as it is. */
    private static final int SURVEY_VERSION = 4;

    private final Path file;
    private final String sources;
    private final boolean isWorthKeeping;

    public Cache(Path folder, Install install) throws IOException {
        StringBuilder state =
                new StringBuilder(SURVEY_VERSION + checksum(BlockTable.bundled().text()));
        long configBytes = 0;
        for (Path config : install.configFiles()) {
            byte[] bytes = Limits.read(config);
            configBytes += bytes.length;
            state.append(config.toAbsolutePath()).append(checksum(bytes));
        }
        List<Path> prefabs = Install.filesIn(install.prefabFolders(), Set.of(".tts", ".nim"));
        for (Path prefab : prefabs) {
            BasicFileAttributes attributes = Files.readAttributes(prefab, BasicFileAttributes.class);
            state.append(prefab.getFileName())
                    .append(attributes.size())
                    .append(attributes.lastModifiedTime().toMillis());
        }
        this.file = folder.resolve("7-days-to-die-"
                + checksum(install.config().toAbsolutePath().normalize().toString()));
        this.sources = checksum(state.toString());
        this.isWorthKeeping = configBytes >= WORTH_KEEPING || !prefabs.isEmpty();
    }

    /** Returns the folder in which the launcher also keeps its own cache. */
    public static Path folder() {
        for (String variable : List.of("XDG_CACHE_HOME", "LOCALAPPDATA")) {
            String value = System.getenv(variable);
            if (value != null && !value.isEmpty()) {
                return Path.of(value, "thisway");
            }
        }
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".cache", "thisway");
    }

    public Optional<String> read() {
        try {
            String whole = Files.readString(file);
            String text = whole.substring(whole.indexOf('\n') + 1);
            return whole.startsWith(firstLineFor(text)) ? Optional.of(text) : Optional.empty();
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** Without a folder to write to, the install is read anew each time. */
    public void write(String text) {
        if (!isWorthKeeping) {
            return;
        }
        try {
            Path draft = Files.createTempFile(Files.createDirectories(file.resolveSibling("")), "draft", "");
            try {
                Files.writeString(draft, firstLineFor(text) + text);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException unwritable) {
            // The result is the same without the cache.
        }
    }

    private String firstLineFor(String text) {
        return sources + " " + checksum(text) + "\n";
    }

    private static String checksum(String text) {
        return checksum(text.getBytes(UTF_8));
    }

    private static String checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return Long.toHexString(sum.getValue());
    }
}
