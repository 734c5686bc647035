package dev.thisway.build.luanti;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.luanti.nodes.Dump;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.build.luanti.nodes.TableCompiler;
import dev.thisway.build.luanti.server.KeptDumps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The node definitions of one world, as the {@code thisway_dump} mod writes them. They outrank the bundled ones. */
public final class NodeDump implements BuildOption {
    private final NodeTable table;
    private final boolean hasPorts;

    private NodeDump(NodeTable table, boolean hasPorts) {
        this.table = table;
        this.hasPorts = hasPorts;
    }

    /**
     * Reads a dump, or the one in a folder.
     *
     * @throws BadInputException if it is no dump
     */
    public static NodeDump read(Path path) throws IOException {
        Path file = path;
        if (Files.isDirectory(path)) {
            Optional<NodeTable> kept = KeptDumps.tableOf(path);
            if (kept.isPresent()) {
                return new NodeDump(kept.get(), true);
            }
            file = path.resolve(Dump.FILE_NAME);
            if (!Files.exists(file)) {
                throw new BadInputException(path, "it holds no " + Dump.FILE_NAME + "; the nodes command makes a dump");
            }
        }
        Dump dump = Dump.read(file);
        return new NodeDump(NodeTable.of(TableCompiler.textOf(dump)), dump.hasPorts());
    }

    NodeTable table() {
        return table;
    }

    boolean hasPorts() {
        return hasPorts;
    }
}
