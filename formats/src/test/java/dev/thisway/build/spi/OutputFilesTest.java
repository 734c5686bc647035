package dev.thisway.build.spi;

import static dev.thisway.build.spi.OutputFiles.Existing.REFUSE;
import static dev.thisway.build.spi.OutputFiles.Existing.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.thisway.build.BadInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFilesTest {
    @TempDir
    Path folder;

    private static OutputFiles.Content text(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }

    private OutputFiles set() {
        return OutputFiles.of(folder.resolve("main"), text("new main"))
                .with(folder.resolve("companion"), text("new companion"))
                .without(folder.resolve("stale"));
    }

    private Path old(String name) throws IOException {
        return Files.writeString(folder.resolve(name), "old");
    }

    @Test
    void anyExistingFileOfTheSetStopsAllOfIt() throws IOException {
        for (String name : new String[] {"main", "companion", "stale"}) {
            Path old = old(name);
            assertThatThrownBy(() -> set().write(REFUSE)).isInstanceOf(FileAlreadyExistsException.class);
            assertThat(folder.toFile().list()).containsExactly(name);
            assertThat(old).hasContent("old");
            Files.delete(old);
        }
    }

    @Test
    void replacingRemovesWhatIsStale() throws IOException {
        old("main");
        old("companion");
        old("stale");
        assertThat(set().write(REPLACE)).containsExactly(folder.resolve("main"), folder.resolve("companion"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("main", "companion");
        assertThat(folder.resolve("companion")).hasContent("new companion");
    }

    @Test
    void aFailedWriteLeavesEverythingAsItWas() throws IOException {
        Path main = old("main");
        old("stale");
        OutputFiles files = set().with(folder.resolve("third"), out -> {
            throw new IOException("No space left on device");
        });
        assertThatIOException()
                .isThrownBy(() -> files.write(REPLACE))
                .withMessage(folder.resolve("third") + ": No space left on device");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("main", "stale");
        assertThat(main).hasContent("old");
    }

    @Test
    void aFileThatAppearsMeanwhileIsKeptAndTheCompanionsAreTakenBack() {
        OutputFiles files = set().with(folder.resolve("third"), out -> old("main"));
        assertThatThrownBy(() -> files.write(REFUSE)).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(folder.toFile().list()).containsExactly("main");
        assertThat(folder.resolve("main")).hasContent("old");
    }

    @Test
    void aLinkStaysALink() throws IOException {
        Path real = old("real");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        OutputFiles.of(link, text("new")).write(REPLACE);
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
    }

    @Test
    void aFolderIsNeverReplaced() throws IOException {
        Files.createDirectory(folder.resolve("companion"));
        assertThatIOException().isThrownBy(() -> set().write(REPLACE)).withMessageContaining("a folder");
    }

    @Test
    void aDanglingLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        OutputFiles files = OutputFiles.of(link, text("new"));
        assertThatThrownBy(() -> files.write(REFUSE)).isInstanceOf(FileAlreadyExistsException.class);
        files.write(REPLACE);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("new");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatIOException()
                .isThrownBy(() -> OutputFiles.of(link, text("new")).write(REPLACE))
                .withMessageContaining("cannot be followed");
    }

    /** Only root can give the file away first. For others, this holds that it stays their own. */
    @Test
    void aReplacedFileKeepsItsOwnerAndGroup() throws IOException {
        Path main = old("main");
        if (System.getProperty("user.name").equals("root")) {
            Files.setAttribute(main, "unix:uid", 1234);
            Files.setAttribute(main, "unix:gid", 5678);
        }
        var before = Files.readAttributes(main, "unix:uid,gid,mode");
        set().write(REPLACE);
        assertThat(Files.readAttributes(main, "unix:uid,gid,mode")).isEqualTo(before);
        assertThat(main).hasContent("new main");
    }

    @Test
    void foldersMadeForAFailedWriteGoAgain() throws IOException {
        Path earlier = Files.createDirectory(folder.resolve("earlier"));
        OutputFiles files = OutputFiles.of(earlier.resolve("a/b/main"), text("new"))
                .with(earlier.resolve("a/b/companion"), out -> {
                    throw new IOException("No space left on device");
                });
        assertThatIOException().isThrownBy(() -> files.write(REFUSE));
        assertThat(earlier).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void ofWritersThatRaceForANameOneWins(boolean isSet) throws Exception {
        int writers = 4;
        ExecutorService threads = Executors.newFixedThreadPool(writers);
        for (int round = 0; round < 50; round++) {
            Path main = folder.resolve(round + "/main");
            Phaser start = new Phaser(writers);
            List<Callable<String>> writes = new ArrayList<>();
            for (int writer = 0; writer < writers; writer++) {
                String name = "writer " + writer;
                OutputFiles files = OutputFiles.of(main, out -> {
                    text(name).writeTo(out);
                    start.arriveAndAwaitAdvance();
                });
                writes.add(
                        () -> wins(isSet ? files.with(main.resolveSibling("other"), text(name)) : files) ? name : "");
            }
            String winners = "";
            for (Future<String> write : threads.invokeAll(writes)) {
                winners += write.get();
            }
            assertThat(main.resolveSibling("").toFile().listFiles())
                    .hasSize(isSet ? 2 : 1)
                    .extracting(file -> Files.readString(file.toPath()))
                    .containsOnly(winners);
        }
        threads.shutdown();
    }

    private static boolean wins(OutputFiles files) throws IOException {
        try {
            files.write(REFUSE);
            return true;
        } catch (FileAlreadyExistsException lost) {
            return false;
        }
    }

    private static OutputFiles.FolderContent world(String region) {
        return world -> {
            Files.writeString(world.resolve("level.dat"), "level");
            Files.writeString(Files.createDirectory(world.resolve("region")).resolve(region), "cells");
        };
    }

    @Test
    void aFolderIsWrittenAndReplacedWhole() throws IOException {
        Path world = folder.resolve("world");
        writeFolder(world, "level.dat", REFUSE, world("old"));
        assertThatThrownBy(() -> writeFolder(world, "level.dat", REFUSE, world("new")))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThatIOException().isThrownBy(() -> writeFolder(world, "level.dat", REPLACE, world("no/such")));
        assertThat(world.resolve("region").toFile().list()).containsExactly("old");

        writeFolder(world.resolve("."), "level.dat", REPLACE, world("new"));
        assertThat(world.resolve("region").toFile().list()).containsExactly("new");
        assertThat(folder.toFile().list()).containsExactly("world");
    }

    @Test
    void aFolderOfOtherThingsIsNeverReplaced() throws IOException {
        Path letter = old("letter");
        assertThatIOException()
                .isThrownBy(() -> writeFolder(folder, "level.dat", REPLACE, world("new")))
                .withMessageContaining("has no level.dat");
        assertThat(letter).exists();
    }

    /** Leaves things as a kill would, after the companion was renamed and before the main file. */
    private void leaveHalfWritten(Path companion) throws IOException {
        Swap main = Swap.of(folder.resolve("main"));
        Swap other = Swap.of(companion);
        Files.writeString(main.fresh(), "new main");
        Files.writeString(other.fresh(), "new companion");
        try (Journal journal = Journal.open(main.target())) {
            journal.begin(List.of(main, other));
            other.setAside();
            other.replace();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "companion"})
    void aFileThatWasChangedAfterAKillIsKept(String name) throws IOException {
        Path main = old("main");
        leaveHalfWritten(old("companion"));
        Path edited = Files.writeString(folder.resolve(name), "edited");
        assertThatThrownBy(() -> OutputFiles.recover(main))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(edited + " has changed since");
        assertThat(edited).hasContent("edited");
        assertThat(HiddenFiles.journal(main)).exists();
    }

    @Test
    void aJournalDeletesNothingOutsideItsFolder(@TempDir Path elsewhere) throws IOException {
        leaveHalfWritten(elsewhere.resolve("companion"));
        assertThatThrownBy(() -> OutputFiles.recover(folder.resolve("main"))).isInstanceOf(BadInputException.class);
        assertThat(elsewhere.resolve("companion")).exists();
    }

    @Test
    void aJournalThatWasCutShortIsDropped() throws IOException {
        Path main = old("main");
        Swap swap = Swap.of(main);
        try (Journal journal = Journal.open(main)) {
            journal.begin(List.of(swap));
        }
        byte[] whole = Files.readAllBytes(HiddenFiles.journal(main));
        for (int length = 0; length < whole.length; length++) {
            Files.write(HiddenFiles.journal(main), Arrays.copyOf(whole, length));
            OutputFiles.recover(main);
            assertThat(folder.toFile().list()).containsExactly("main");
        }
    }

    @Test
    void aJournalThatNamesAnotherFolderIsRefused(@TempDir Path elsewhere) throws IOException {
        Path main = old("main");
        try (Journal journal = Journal.open(main)) {
            journal.begin(List.of(Swap.of(elsewhere)));
        }
        assertThatThrownBy(() -> OutputFiles.recover(main)).hasMessageContaining("cannot be followed");
    }

    @Test
    void noDamageToAJournalLosesAFile() throws IOException {
        Path main = old("main");
        leaveHalfWritten(old("companion"));
        Path journal = HiddenFiles.journal(main);
        byte[] whole = Files.readAllBytes(journal);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << (at % Byte.SIZE));
            Files.write(journal, damaged);
            assertThat(catchThrowable(() -> OutputFiles.recover(main)))
                    .matches(thrown -> thrown == null || thrown instanceof BadInputException);
            assertThat(folder.toFile().listFiles(file -> !file.toPath().equals(journal)))
                    .extracting(file -> Files.readString(file.toPath()))
                    .filteredOn("old"::equals)
                    .hasSize(2);
        }
    }

    @Test
    void aFolderThatWasSetAsideComesBack() throws IOException {
        Swap world = Swap.of(folder.resolve("world"));
        world("old").writeInto(Files.createDirectory(world.target()));
        world("new").writeInto(Files.createDirectory(world.fresh()));
        try (Journal journal = Journal.open(world.target())) {
            journal.begin(List.of(world));
            world.setAside();
        }
        OutputFiles.recover(world.target());
        assertThat(folder.toFile().list()).containsExactly("world");
        assertThat(folder.resolve("world/region/old")).exists();
    }

    private static void writeFolder(
            Path path, String mark, OutputFiles.Existing existing, OutputFiles.FolderContent content)
            throws IOException {
        OutputFiles.ofFolder(path, mark, content).write(existing);
    }
}
