package dev.thisway.build.roblox.tree;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** A file's instances, with any edits, and the means to write it again. */
public record Document(Path file, boolean isXml, Tree tree, List<Table> tables, Rewriter rewriter) {
    /** Writes the bytes that were read, but for the tables' edits. */
    @FunctionalInterface
    public interface Rewriter {
        void write(List<Table> tables, OutputStream out) throws IOException;
    }

    public Document {
        tables = List.copyOf(tables);
    }

    public Table tableOf(int instance) {
        return tables.get(tree.table(instance));
    }

    public Document with(List<Table> edited) {
        return new Document(file, isXml, tree, edited, rewriter);
    }

    public void writeTo(OutputStream out) throws IOException {
        rewriter.write(tables, out);
    }
}
