package dev.thisway.build.luanti;

import dev.thisway.build.BuildOption;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.build.luanti.nodes.TableCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The node definitions of one world, as the {@code thisway_dump} mod writes them. They outrank the bundled ones. */
public final class NodeDump implements BuildOption {
    private final NodeTable table;

    private NodeDump(NodeTable table) {
        this.table = table;
    }

    /**
     * Reads a dump, or the one in a folder.
     *
     * @throws dev.thisway.build.BadInputException if it is no dump
     */
    public static NodeDump read(Path dump) throws IOException {
        return new NodeDump(new NodeTable(TableCompiler.compile(List.of(dump))));
    }

    NodeTable table() {
        return table;
    }
}
