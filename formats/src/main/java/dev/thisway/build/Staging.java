package dev.thisway.build;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Writes files under hidden names beside their targets, then renames them all or none. */
final class Staging implements Closeable {
    private record Rename(Path from, Path to) {}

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

    private final List<Rename> staged = new ArrayList<>();
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean discarded;

    private Staging() {}

    static Staging open() {
        Staging staging = new Staging();
        try {
            Runtime.getRuntime().addShutdownHook(staging.onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // A program that saves as it exits is not interrupted a second time.
        }
        return staging;
    }

    void add(Path target, OutputFiles.Content content) throws IOException {
        // A link stays a link: the file that it points to is replaced.
        Path real = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        try (FileChannel channel = create(real)) {
            OutputStream out = new BufferedOutputStream(new InPieces(Channels.newOutputStream(channel)), 1 << 16);
            content.writeTo(out);
            out.flush();
            if (Files.exists(real)) {
                // A power cut must not leave an empty file where a good one was.
                channel.force(false);
            }
        } catch (BadInputException e) {
            throw e;
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(target.toString());
        } catch (FileAlreadyExistsException e) {
            throw new FileSystemException(target.toString(), null, e.getFile() + " is a file, and not a folder");
        } catch (IOException e) {
            String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
            throw new FileSystemException(target.toString(), null, reason == null ? "cannot be written" : reason);
        }
    }

    private synchronized FileChannel create(Path target) throws IOException {
        checkRunning();
        Path hidden = HiddenFiles.unfinished(target);
        Path folder = hidden.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        FileChannel channel = FileChannel.open(hidden, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        staged.add(new Rename(hidden, target));
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(hidden, Files.getPosixFilePermissions(target));
        }
        return channel;
    }

    /** Holds the lock throughout, so that an interrupt waits for the whole set. */
    synchronized void commit(List<Path> stale, OutputFiles.Existing existing) throws IOException {
        checkRunning();
        boolean replace = existing == OutputFiles.Existing.REPLACE;
        List<Path> replaced = new ArrayList<>();
        Deque<Rename> done = new ArrayDeque<>();
        try {
            for (Path file : stale) {
                setAside(file, replaced, done);
            }
            // The main file goes last and in one step, so that it is never missing and never lacks a companion.
            for (int i = staged.size() - 1; i > 0; i--) {
                if (replace) {
                    setAside(staged.get(i).to, replaced, done);
                }
                rename(staged.get(i), done);
            }
            if (replace) {
                rename(staged.get(0), done, StandardCopyOption.ATOMIC_MOVE);
            } else {
                rename(staged.get(0), done);
            }
        } catch (IOException e) {
            for (Rename rename : done) {
                Files.move(rename.to, rename.from);
            }
            throw e;
        }
        for (Path old : replaced) {
            Files.delete(old);
        }
    }

    private static void setAside(Path file, List<Path> replaced, Deque<Rename> done) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Path hidden = HiddenFiles.setAside(file);
            rename(new Rename(file, hidden), done);
            replaced.add(hidden);
        }
    }

    private static void rename(Rename rename, Deque<Rename> done, CopyOption... options) throws IOException {
        Files.move(rename.from, rename.to, options);
        done.push(rename);
    }

    private void checkRunning() throws IOException {
        if (discarded) {
            throw new IOException("interrupted");
        }
    }

    private synchronized void discard() {
        discarded = true;
        for (Rename rename : staged) {
            try {
                Files.deleteIfExists(rename.from);
            } catch (IOException e) {
                // It must not hide the failure that left the file behind.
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
