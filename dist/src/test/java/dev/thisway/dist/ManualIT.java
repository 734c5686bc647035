package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every code block of the manual with the unpacked zip, each page in a new home folder. */
@DisabledOnOs(OS.WINDOWS)
class ManualIT {
    @AutoClose
    private static Shell installer;

    private static Path tool;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws Exception {
        installer = new Shell(folder);
        tool = installer.unpackAs("tool");
        // The page is not opened in a real browser.
        installer.output(
                "for opener in xdg-open open; do echo '#!/bin/sh' > tool/$opener; chmod +x tool/$opener; done");
    }

    static List<String> pages() throws IOException {
        try (Stream<Path> files = Files.walk(tool)) {
            return files.map(file -> tool.relativize(file).toString())
                    .filter(name -> name.endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyBlockDoesWhatItShows(String name) throws Exception {
        Shell shell = homeFor(name);
        JavaExamples java = new JavaExamples();
        List<Page.Block> blocks = Page.read(tool.resolve(name)).blocks();
        for (Page.Block block : blocks) {
            try {
                switch (block.file().isEmpty() ? block.language() : "file") {
                    case "file" -> provide(block, blocks, shell);
                    case "sh" -> ShellExamples.runScript(block.text(), shell);
                    case "console" -> ShellExamples.runTranscript(block.text(), shell);
                    case "java" -> java.add(block);
                    default -> fail("nothing checks this block; make it sh, console or java, or name its file");
                }
            } catch (AssertionError e) {
                throw new AssertionError(name + ":" + block.line() + ": " + e.getMessage(), e);
            }
        }
        java.run(shell);
    }

    /** It holds what a checkout does after {@code mvn package}, as far as the manual uses that. */
    private static Shell homeFor(String page) throws Exception {
        Path home = Files.createDirectories(installer.folder().resolve("home of " + page));
        Shell shell = installer.in(home).with("HOME", home.toString()).withFirstOnPath(tool);
        shell.with("TOOL", tool.toString()).output("""
                cp -r "$TOOL/examples" .
                ln -s "$TOOL/thisway" .
                mkdir -p dist/target
                ln -s "$ZIP" dist/target
                """);
        return shell;
    }

    /** A block that names a file is an excerpt from the repository, or else the input of another block. */
    private static void provide(Page.Block block, List<Page.Block> blocks, Shell shell) throws IOException {
        Path source = Shell.ROOT.resolve(block.file());
        if (Files.exists(source)) {
            assertThat(Files.readString(source)).containsIgnoringWhitespaces(block.text());
        } else {
            assertThat(blocks)
                    .as("a block that uses %s", block.file())
                    .anyMatch(other -> other.text().contains(block.file()));
            Files.writeString(shell.folder().resolve(block.file()), block.text());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(String name) throws Exception {
        Path page = tool.resolve(name);
        for (String link : Page.read(page).links()) {
            if (!link.startsWith("https:")) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                assertThat(target).as("%s in %s", link, name).exists();
                if (parts.length == 2) {
                    assertThat(Page.read(target).headings().stream().map(ManualIT::anchorOf))
                            .as("%s in %s", link, name)
                            .contains(parts[1]);
                }
            }
        }
    }

    private static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }
}
