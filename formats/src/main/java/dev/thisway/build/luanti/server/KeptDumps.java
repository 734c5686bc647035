package dev.thisway.build.luanti.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.luanti.nodes.Dump;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.build.luanti.nodes.TableCompiler;
import dev.thisway.build.spi.OutputFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The dumps that were made for this user, one for each folder of mods. Beside each lies its table, since making that
 * takes seconds. The table's first line names the rules that made it, and its second the folder.
 */
public final class KeptDumps {
    /** Where they are kept, or null. Only the command sets it, so a program's results never depend on them. */
    private static @Nullable Path store;

    private static @Nullable SortedMap<String, NodeTable> tables;

    private KeptDumps() {}

    /** Sets where they are kept. A folder whose name Java cannot spell in this locale counts as none. */
    public static synchronized void keepIn(File folder) {
        try {
            store = folder.toPath();
        } catch (InvalidPathException e) {
            keepNone();
        }
        tables = null;
    }

    public static synchronized void keepNone() {
        store = null;
        tables = null;
    }

    /** Keeps a copy of a dump in place of the folder's earlier one, and returns where. */
    public static synchronized Path keep(Path source, Path dump) throws IOException {
        if (store == null) {
            throw new IOException("there is no home folder to keep the dump in");
        }
        String origin = source.toRealPath().toString();
        String text = TableCompiler.fingerprint() + "\n" + origin.replace('\n', ' ') + "\n"
                + TableCompiler.textOf(Dump.read(dump));
        Path kept = store.resolve(nameFor(source) + ".jsonl");
        OutputFiles.of(kept, out -> Files.copy(dump, out)).write(OutputFiles.Existing.REPLACE);
        OutputFiles.of(store.resolve(nameFor(source) + ".nodes"), out -> out.write(text.getBytes(UTF_8)))
                .write(OutputFiles.Existing.REPLACE);
        tables = null;
        return kept;
    }

    private static String nameFor(Path source) throws IOException {
        return UUID.nameUUIDFromBytes(source.toRealPath().toString().getBytes(UTF_8))
                .toString();
    }

    /** Returns the table that was kept for a folder, unless the mod has written a dump into that folder since. */
    public static synchronized Optional<NodeTable> tableOf(Path source) throws IOException {
        if (store == null) {
            return Optional.empty();
        }
        Path kept = store.resolve(nameFor(source) + ".nodes");
        Path own = source.resolve(Dump.FILE_NAME);
        boolean isLatest = Files.exists(kept)
                && !(Files.exists(own)
                        && Files.getLastModifiedTime(own).compareTo(Files.getLastModifiedTime(kept)) > 0);
        return isLatest ? read(kept).map(Map.Entry::getValue) : Optional.empty();
    }

    /** Returns every kept table, by the folder that it was made from. */
    public static synchronized Map<String, NodeTable> tables() {
        if (tables == null) {
            SortedMap<String, NodeTable> found = new TreeMap<>();
            if (store != null && Files.isDirectory(store)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(store, "*.nodes")) {
                    for (Path file : files) {
                        read(file).ifPresent(table -> found.put(table.getKey(), table.getValue()));
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            tables = found;
        }
        return tables;
    }

    /** Returns nothing if the user has deleted the dump. */
    private static Optional<Map.Entry<String, NodeTable>> read(Path file) throws IOException {
        Path dump = file.resolveSibling(String.valueOf(file.getFileName()).replace(".nodes", ".jsonl"));
        List<String> parts = List.of(new String(Files.readAllBytes(file), UTF_8).split("\n", 3));
        if (parts.size() < 3 || !Files.exists(dump)) {
            return Optional.empty();
        }
        boolean isCurrent =
                parts.get(0).equals(TableCompiler.fingerprint()) && parts.get(2).endsWith("\n");
        String text = isCurrent ? parts.get(2) : TableCompiler.textOf(Dump.read(dump));
        return Optional.of(Map.entry(parts.get(1), NodeTable.of(text)));
    }
}
