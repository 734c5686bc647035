package dev.thisway.build.spi;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * A journal's entry: a swap, with fingerprints of what its name holds before and after. They tell a later run how far
 * the swap came, and whether anyone has changed the file since.
 */
record Change(Swap swap, long before, long after) {
    private static final long ABSENT = -1;
    private static final long EMPTY = 0;

    static Change of(Swap swap) throws IOException {
        return new Change(swap, fingerprint(swap.target()), fingerprint(swap.fresh()));
    }

    static Change read(DataInput in, Path folder) throws IOException {
        return new Change(new Swap(folder.resolve(in.readUTF()), in.readLong()), in.readLong(), in.readLong());
    }

    /** A name within the folder is kept relative, so that the folder can be moved or copied. */
    void write(DataOutput out, Path folder) throws IOException {
        Path target = swap.target();
        out.writeUTF((target.startsWith(folder) ? folder.relativize(target) : target).toString());
        out.writeLong(swap.id());
        out.writeLong(before);
        out.writeLong(after);
    }

    boolean isMade() throws IOException {
        return fingerprint(swap.target()) == after;
    }

    /**
     * Returns whether undoing it would touch only what the journal's own run wrote. A journal may have come with a
     * download or from another user, so it has no say over others' files, and deletes none outside its folder.
     */
    boolean canUndo(Path journal) throws IOException {
        Path target = swap.target();
        long now = fingerprint(target);
        if (now == before && !swap.isSetAside()) {
            return true;
        } else if (now == ABSENT) {
            return swap.isSetAside();
        } else if (!Files.getOwner(target).equals(Files.getOwner(journal))) {
            return false;
        } else if (swap.isSetAside()) {
            return now == after;
        }
        Path folder = journal.resolveSibling("").toRealPath();
        return before == ABSENT
                && (now == after || now == EMPTY)
                && target.toRealPath().startsWith(folder);
    }

    void undo() throws IOException {
        swap.undo(before == ABSENT);
    }

    /** For a file it is the size and checksum. For a folder, which may be huge, it is made of names and sizes. */
    private static long fingerprint(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            long hash = 0;
            for (Path file : HiddenFiles.deepestFirst(path)) {
                long size = Files.isRegularFile(file) ? Files.size(file) : 0;
                hash += (2L * path.relativize(file).toString().hashCode() + 1) * (size + 1);
            }
            return hash;
        } else if (!Files.isRegularFile(path)) {
            return ABSENT;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(path), new CRC32())) {
            long size = in.transferTo(OutputStream.nullOutputStream());
            return (size << Integer.SIZE) | in.getChecksum().getValue();
        }
    }
}
