package dev.thisway.build.minecraft.world;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Place;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.packs.Functions;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.ZipNames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Turns the functions of data packs, in folders or zips, and reports the other files that name places. */
record DataPacks(Workbench bench, Tally tally) {
    private static final long MOST_INFLATED_BYTES = 4L << 30;

    /** Writes a file's image, or returns false if that is the file itself. */
    boolean rewrite(WorldFile file) throws IOException {
        if (file.kind() == FileKind.PACK) {
            return rewriteZip(file);
        }
        byte[] image = imageOf(file.path(), file.kind(), file.name(), tally);
        if (image != null) {
            bench.destination().write(file.root(), file.name(), out -> out.write(image));
        }
        return image != null;
    }

    private byte @Nullable [] imageOf(Path path, FileKind kind, String name, Tally found) throws IOException {
        if (kind == FileKind.FUNCTION) {
            String text = textOf(path);
            String image = turnFunction(text, name, found);
            return image.equals(text) ? null : image.getBytes(ISO_8859_1);
        }
        if (kind == FileKind.DIMENSION) {
            boolean holds = !bench.turns().isShifted() || Scales.isUsual(name, textOf(path));
            found.add(WorldCauses.PORTALS, name, holds ? 0 : 1, Place.NOWHERE);
        } else {
            found.add(WorldCauses.FILES, name, mayNamePlaces(path, kind, name) ? 1 : 0, Place.NOWHERE);
        }
        return null;
    }

    /** One char for each byte, as in tags, so that text in any encoding keeps its bytes. */
    static String textOf(Path path) throws IOException {
        return new String(Input.readAll(path), ISO_8859_1);
    }

    private boolean mayNamePlaces(Path path, FileKind kind, String name) throws IOException {
        try {
            return switch (kind) {
                case PLAIN -> false;
                case DEFINITION ->
                    StoredPlaces.inDefinition(
                            textOf(path), bench.turns().orientation().isMirror());
                case PAINTING -> !PaintingSizes.isUsual(name, textOf(path));
                case RESOURCES -> holdsUnknown(path, name);
                case STORAGE -> StoredPlaces.inStorage(tagsOf(path));
                case TEMPLATE -> Templates.holdPlaces(tagsOf(path), commands());
                default -> true;
            };
        } catch (MalformedException unreadable) {
            return true;
        }
    }

    private static boolean holdsUnknown(Path pack, String name) throws IOException {
        try (FileSystem zip = open(pack)) {
            return entriesOf(zip).stream()
                    .anyMatch(entry -> Files.isRegularFile(entry) && FileKind.of(name + entry) == FileKind.UNKNOWN);
        }
    }

    static Compound tagsOf(Path path) throws IOException {
        return Files.size(path) == 0 ? Compound.EMPTY : Input.readTags(path).root();
    }

    private String turnFunction(String text, String name, Tally found) {
        Commands commands = commands();
        Collection<Caller> callers = bench.callers().of(name);
        return Functions.turn(text, bench.gameVersion(), (command, line) -> {
            Outcome<String> outcome = commands.turn(command, callers);
            found.add(outcome.causes(), name, 1, Place.named("line " + line));
            return outcome.state();
        });
    }

    Commands commands() {
        return bench.turnersFor(Dimensions.OVERWORLD, bench.gameVersion(), tally)
                .commands();
    }

    private boolean rewriteZip(WorldFile file) throws IOException {
        try (FileSystem zip = open(file.path())) {
            List<Path> entries = entriesOf(zip);
            boolean changes = false;
            for (Path entry : entries) {
                changes |= imageIn(file, entry, tally) != null;
            }
            if (changes) {
                bench.destination().write(file.root(), file.name(), out -> write(file, entries, out));
            }
            return changes;
        }
    }

    static FileSystem open(Path zip) throws BadInputException {
        try {
            Optional<String> repeated = ZipNames.repeatedIn(zip);
            if (repeated.isPresent()) {
                throw new MalformedException("it has two entries named " + repeated.get());
            }
            return FileSystems.newFileSystem(zip);
        } catch (ZipException | ProviderNotFoundException | IllegalArgumentException e) {
            throw new MalformedException("it is no zip that can be read");
        } catch (IOException e) {
            throw Input.unreadable(zip, e);
        }
    }

    static List<Path> entriesOf(FileSystem zip) throws IOException {
        try (Stream<Path> all = Files.walk(zip.getPath("/"))) {
            List<Path> entries = all.skip(1).sorted().toList();
            long room = MOST_INFLATED_BYTES;
            for (Path entry : entries) {
                room -= Files.size(entry);
                if (room < 0) {
                    throw new MalformedException("it is past the limit of " + (MOST_INFLATED_BYTES >> 30) + " GB");
                }
            }
            return entries;
        }
    }

    private byte @Nullable [] imageIn(WorldFile pack, Path entry, Tally found) throws IOException {
        String name = pack.name() + entry;
        return Files.isDirectory(entry) ? null : imageOf(entry, FileKind.of(name), name, found);
    }

    private void write(WorldFile pack, List<Path> entries, OutputStream out) throws IOException {
        try (ZipOutputStream packed = new ZipOutputStream(out)) {
            for (Path entry : entries) {
                boolean isFolder = Files.isDirectory(entry);
                ZipEntry copy = new ZipEntry(entry.toString().substring(1) + (isFolder ? "/" : ""));
                copy.setTime(Files.getLastModifiedTime(entry).toMillis());
                packed.putNextEntry(copy);
                byte[] image = imageIn(pack, entry, new Tally());
                if (image != null) {
                    packed.write(image);
                } else if (!isFolder) {
                    Input.copy(entry, packed);
                }
            }
        }
    }
}
