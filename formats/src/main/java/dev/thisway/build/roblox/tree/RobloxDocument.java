package dev.thisway.build.roblox.tree;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.contents.FileContents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** A file's instances, with any edits, and the means to write it again. */
public record RobloxDocument(Path file, boolean isXml, InstanceTree tree, List<ClassTable> tables, Rewriter rewriter) {
    /** What each encoding does with the bytes that were read. */
    public interface Rewriter {
        /** Writes them, but for the tables' edits. */
        void write(List<ClassTable> tables, OutputStream out) throws IOException;

        /** Returns all that they hold, without the edits. */
        FileContents contents(RobloxDocument document) throws BadInputException;

        /** Writes another file in this encoding. */
        void writeNew(FileContents contents, OutputStream out) throws IOException;

        RobloxDocument read(Path file, byte[] bytes) throws BadInputException;
    }

    private interface Writing {
        void to(OutputStream out) throws IOException;
    }

    public RobloxDocument {
        tables = List.copyOf(tables);
    }

    public ClassTable tableOf(int instance) {
        return tables.get(tree.table(instance));
    }

    public RobloxDocument with(List<ClassTable> edited) {
        return new RobloxDocument(file, isXml, tree, edited, rewriter);
    }

    public void writeTo(OutputStream out) throws IOException {
        rewriter.write(tables, out);
    }

    /** Returns every property of every instance, with the edits made. Classes and instances keep their numbers. */
    public FileContents contents() throws BadInputException {
        boolean isEdited = tables.stream()
                .anyMatch(table ->
                        !table.edits().isEmpty() || !table.replacements().isEmpty());
        RobloxDocument saved = isEdited ? readBack(this::writeTo) : this;
        return saved.rewriter.contents(saved);
    }

    /** Returns a document of the same name and encoding with other contents. */
    public RobloxDocument containing(FileContents contents) throws BadInputException {
        InstanceTree.checkCount(file, contents.parents().size());
        return readBack(out -> rewriter.writeNew(contents, out));
    }

    private RobloxDocument readBack(Writing writing) throws BadInputException {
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
