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
    private final boolean lacksPorts;

    private NodeDump(NodeTable table, boolean lacksPorts) {
        this.table = table;
        this.lacksPorts = lacksPorts;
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
                return new NodeDump(kept.get(), false);
            }
            file = path.resolve(Dump.FILE_NAME);
            if (!Files.exists(file)) {
                throw new BadInputException(path, "it holds no " + Dump.FILE_NAME + "; the nodes command makes a dump");
            }
        }
        Dump dump = Dump.read(file);
        NodeTable table = NodeTable.of(TableCompiler.textOf(dump));
        return new NodeDump(table, !dump.hasPorts() && hasMachines(dump, table));
    }

    /** Ports belong to a few mods, such as mesecons. In a world without those, no node has any. */
    private static boolean hasMachines(Dump dump, NodeTable table) {
        return dump.names().stream()
                .flatMap(name -> table.find(name).stream())
                .anyMatch(node -> node.kind().works());
    }

    NodeTable table() {
        return table;
    }

    /** Returns whether its world has machines, and it is too old to tell how they connect. */
    boolean lacksPorts() {
        return lacksPorts;
    }
}
