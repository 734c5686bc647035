package dev.thisway.build.roblox.tree;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.contents.Contents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** A file's instances, with any edits, and the means to write it again. */
public record Document(Path file, boolean isXml, Tree tree, List<Table> tables, Rewriter rewriter) {
    /** What each encoding does with the bytes that were read. */
    public interface Rewriter {
        /** Writes them, but for the tables' edits. */
        void write(List<Table> tables, OutputStream out) throws IOException;

        /** Returns all that they hold, without the edits. */
        Contents contents(Document document) throws BadInputException;

        /** Writes another file in this encoding. */
        void writeNew(Contents contents, OutputStream out) throws IOException;

        Document read(Path file, byte[] bytes) throws BadInputException;
    }

    private interface Writing {
        void to(OutputStream out) throws IOException;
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

    /** Returns every property of every instance, with the edits made. Classes and instances keep their numbers. */
    public Contents contents() throws BadInputException {
        boolean isEdited = tables.stream()
                .anyMatch(table ->
                        !table.edits().isEmpty() || !table.replacements().isEmpty());
        Document saved = isEdited ? readBack(this::writeTo) : this;
        return saved.rewriter.contents(saved);
    }

    /** Returns a document of the same name and encoding with other contents. */
    public Document containing(Contents contents) throws BadInputException {
        Tree.checkCount(file, contents.parents().size());
        return readBack(out -> rewriter.writeNew(contents, out));
    }

    private Document readBack(Writing writing) throws BadInputException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.to(out);
        } catch (BadInputException damaged) {
            throw damaged;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return rewriter.read(file, out.toByteArray());
    }
}
