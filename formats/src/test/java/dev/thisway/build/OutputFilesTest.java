package dev.thisway.build;

import static dev.thisway.build.OutputFiles.Existing.REFUSE;
import static dev.thisway.build.OutputFiles.Existing.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
