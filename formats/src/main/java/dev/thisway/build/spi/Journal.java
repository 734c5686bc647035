package dev.thisway.build.spi;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.thisway.build.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A hidden file that lists a set's renames while they are made. Its run holds a lock on it, which the system drops if
 * the run is killed. Whoever gets the lock next finishes or undoes what it lists.
 */
final class Journal implements Closeable {
    /** A file's lock belongs to the whole process, so its threads take turns. */
    private static final Lock THREADS = new ReentrantLock();

    /** A deleted journal is given this size, which tells a run that waited for its lock to open the name again. */
    private static final int DELETED_SIZE = 1;

    private final Path file;
    private final FileChannel channel;
    private List<Change> pending = List.of();

    private Journal(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits for any other run that is renaming a set, and settles what a killed one left. */
    static Journal open(Path main) throws IOException {
        Journal journal = lock(HiddenFiles.journal(main));
        try {
            journal.pending = journal.read();
            journal.settle(main);
            return journal;
        } catch (IOException | RuntimeException e) {
            journal.close();
            throw e;
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // It is held until close.
    private static Journal lock(Path file) throws IOException {
        THREADS.lock();
        try {
            return new Journal(file, lockedChannel(file));
        } catch (IOException | RuntimeException e) {
            THREADS.unlock();
            throw e;
        }
    }

    private static FileChannel lockedChannel(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE, NOFOLLOW_LINKS);
        try {
            channel.lock();
        } catch (IOException noLocks) {
            // Some network file systems have none. The journal still serves after a kill.
        }
        boolean isDeleted = channel.size() == DELETED_SIZE && !hasDeletedSize(file);
        if (isDeleted) {
            channel.close();
            return lockedChannel(file);
        }
        return channel;
    }

    private static boolean hasDeletedSize(Path file) {
        return file.toFile().length() == DELETED_SIZE;
    }

    private List<Change> read() throws IOException {
        List<Change> changes = new ArrayList<>();
        DataInputStream in = new DataInputStream(Channels.newInputStream(channel));
        try {
            int count = channel.size() == 0 ? 0 : in.readInt();
            for (int i = 0; i < count; i++) {
                changes.add(checked(Change.read(in, file.resolveSibling(""))));
            }
            return changes;
        } catch (EOFException | UTFDataFormatException cutShort) {
            // Nothing is renamed before the journal is whole.
            return List.of();
        } catch (InvalidPathException e) {
            throw foreign();
        }
    }

    /** A folder's journal lies beside it. Any other folder could take as long to look through as the whole disk. */
    private Change checked(Change change) throws BadInputException {
        Path target = change.swap().target();
        if (Files.isDirectory(target) && !file.normalize().equals(HiddenFiles.journal(target.normalize()))) {
            throw foreign();
        }
        return change;
    }

    private BadInputException foreign() {
        return new BadInputException(
                file,
                "this list of a killed run's renames cannot be followed here. Check that the files beside it match, and"
                        + " then delete it");
    }

    private void settle(Path main) throws IOException {
        boolean isFinished = true;
        for (Change change : pending) {
            isFinished &= change.isMade();
        }
        if (!isFinished) {
            for (Change change : pending) {
                checkUndoable(main, change);
            }
            for (Change change : pending) {
                change.undo();
            }
        }
        end();
    }

    private void checkUndoable(Path main, Change change) throws IOException {
        if (!change.canUndo(file)) {
            throw new BadInputException(
                    main,
                    "a run was killed while it wrote these files, so they may not match. That cannot be undone, as "
                            + change.swap().target() + " has changed since or is not that run's. Check them, and then"
                            + " delete " + file + "; what was replaced is beside them as .thisway-*.old");
        }
    }

    /** Notes what is about to be renamed. The journal gets the owner of the first, who can then settle it too. */
    void begin(List<Swap> swaps) throws IOException {
        List<Change> changes = new ArrayList<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(swaps.size());
        boolean replaces = false;
        for (Swap swap : swaps) {
            Change change = Change.of(swap);
            change.write(out, file.resolveSibling(""));
            changes.add(change);
            replaces |= Files.exists(swap.target());
        }
        bytes.writeTo(Channels.newOutputStream(channel.truncate(0)));
        if (replaces) {
            Ownership.copyOwner(swaps.get(0).target(), file);
            channel.force(false);
        }
        pending = changes;
    }

    /** Tidies up once the set is whole, whether old or new. Without this, the journal stays for the next run. */
    void end() throws IOException {
        for (Change change : pending) {
            change.swap().deleteHidden();
        }
        pending = List.of();
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (pending.isEmpty()) {
                Files.deleteIfExists(file);
                channel.truncate(0).write(ByteBuffer.allocate(DELETED_SIZE));
            }
        } finally {
            THREADS.unlock();
        }
    }
}
