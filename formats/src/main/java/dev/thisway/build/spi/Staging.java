package dev.thisway.build.spi;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.thisway.build.BadInputException;
import dev.thisway.build.LossException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes files under hidden names beside their targets, then renames them all or none. The main file is added first. */
final class Staging implements Closeable {
    /** A channel copies each write whole into memory of its own, so a large one is handed to it in pieces. */
    private static final class InPieces extends FilterOutputStream {
        private static final int PIECE = 1 << 20;

        InPieces(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            for (int done = 0; done < length; done += PIECE) {
                out.write(bytes, from + done, Math.min(length - done, PIECE));
            }
        }
    }

    private final boolean replaces;
    private final List<Swap> staged = new ArrayList<>();
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean isWritten;
    private boolean discarded;

    private Staging(OutputFiles.Existing existing) {
        this.replaces = existing == OutputFiles.Existing.REPLACE;
    }

    static Staging open(OutputFiles.Existing existing) {
        Staging staging = new Staging(existing);
        try {
            Runtime.getRuntime().addShutdownHook(staging.onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // A program that saves as it exits is not interrupted a second time.
        }
        return staging;
    }

    void add(Path name, OutputFiles.Content content) throws IOException {
        try {
            Swap swap = stage(name, false);
            try (FileChannel channel = FileChannel.open(swap.fresh(), WRITE, NOFOLLOW_LINKS)) {
                Ownership.copyWithPermissions(swap.target(), swap.fresh());
                OutputStream out = new BufferedOutputStream(new InPieces(Channels.newOutputStream(channel)), 1 << 16);
                content.writeTo(out);
                out.flush();
                if (Files.exists(swap.target())) {
                    // A power cut must not leave an empty file where a good one was.
                    channel.force(false);
                }
            }
        } catch (IOException e) {
            throw explained(name, e);
        }
    }

    void addFolders(List<Path> names, OutputFiles.FoldersContent content) throws IOException {
        try {
            List<Swap> swaps = new ArrayList<>();
            for (Path name : names) {
                Swap swap = stage(name, true);
                Ownership.copyWithPermissions(swap.target(), swap.fresh());
                swaps.add(swap);
            }
            content.writeInto(swaps.stream().map(Swap::fresh).toList());
            for (Swap swap : swaps) {
                if (Files.exists(swap.target())) {
                    prepareToReplace(swap);
                }
            }
        } catch (IOException e) {
            throw explained(names.get(0), e);
        }
    }

    private static void prepareToReplace(Swap folder) throws IOException {
        for (Path file : HiddenFiles.deepestFirst(folder.fresh())) {
            Ownership.copyOwner(folder.target(), file);
            if (Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isWritable(file)) {
                try (FileChannel channel = FileChannel.open(file, WRITE, NOFOLLOW_LINKS)) {
                    channel.force(false);
                }
            }
        }
    }

    private synchronized Swap stage(Path name, boolean isFolder) throws IOException {
        checkRunning();
        // A link stays a link: what it points to is replaced.
        Swap swap = Swap.of(replaces ? Swap.followLinks(name) : name.toAbsolutePath());
        staged.add(swap);
        NewFolders.create(swap.fresh(), isFolder);
        return swap;
    }

    /** Words a problem with the name that the user gave, and not the hidden one. */
    private static IOException explained(Path name, IOException problem) {
        if (problem instanceof BadInputException || problem instanceof LossException) {
            return problem;
        } else if (problem instanceof AccessDeniedException) {
            return new AccessDeniedException(name.toString());
        } else if (problem instanceof FileAlreadyExistsException taken) {
            return new FileSystemException(name.toString(), null, taken.getFile() + " is a file, and not a folder");
        }
        String reason = problem instanceof FileSystemException named ? named.getReason() : problem.getMessage();
        return new FileSystemException(name.toString(), null, reason == null ? "cannot be written" : reason);
    }

    /** Holds the lock throughout, so that an interrupt waits for the whole set. */
    synchronized void commit(List<Path> stale) throws IOException {
        checkRunning();
        Swap main = staged.get(0);
        List<Swap> swaps = new ArrayList<>(staged);
        if (replaces) {
            for (Path file : stale) {
                swaps.add(Swap.of(file.toAbsolutePath()));
            }
        }
        if (swaps.size() == 1 && !Files.isDirectory(main.target())) {
            place(main);
        } else {
            try (Journal journal = Journal.open(main.target())) {
                journal.begin(swaps);
                renameAll(swaps, journal);
            }
        }
        isWritten = true;
    }

    /** The main file goes last and in one step, so that it is never missing and never lacks a companion. */
    private void renameAll(List<Swap> swaps, Journal journal) throws IOException {
        Set<Path> placed = new HashSet<>();
        try {
            for (int i = swaps.size() - 1; i >= 0; i--) {
                Swap swap = swaps.get(i);
                if (replaces && (i > 0 || Files.isDirectory(swap.target()))) {
                    swap.setAside();
                }
                if (i < staged.size()) {
                    place(swap);
                    placed.add(swap.target());
                }
            }
        } catch (IOException e) {
            for (Swap swap : swaps) {
                swap.undo(placed.contains(swap.target()));
            }
            journal.end();
            throw e;
        }
        journal.end();
    }

    private void place(Swap swap) throws IOException {
        if (replaces) {
            swap.replace();
        } else {
            swap.create();
        }
    }

    private void checkRunning() throws IOException {
        if (discarded) {
            throw new IOException("interrupted");
        }
    }

    private synchronized void discard() {
        discarded = true;
        for (Swap swap : staged) {
            try {
                if (Files.exists(swap.fresh())) {
                    HiddenFiles.delete(swap.fresh());
                }
                NewFolders.release(swap.target(), isWritten);
            } catch (IOException e) {
                // The folder is in use, or the file cannot go. Neither must hide the failure that left it behind.
            }
        }
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook has run or is about to, and finds nothing left.
        }
    }
}
