package dev.thisway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.DocExamples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's commands through a shell and the real launcher, from another folder. */
@DisabledOnOs(OS.WINDOWS)
class ManualIT {
    private static final Path ROOT = Path.of(System.getProperty("thisway.root"));
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");

    @TempDir
    Path folder;

    static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(page ->
                            page.toString().endsWith(".md") && !commandsOf(page).isEmpty())
                    .map(page -> ROOT.relativize(page).toString())
                    .toList();
        }
    }

    /** The page that {@code view} serves never ends by itself, and has its own tests. */
    private static List<String> commandsOf(Path page) {
        try {
            return SHELL_BLOCK
                    .matcher(Files.readString(page).replace("\\\n", ""))
                    .results()
                    .flatMap(block -> block.group(1).lines())
                    .filter(line -> line.contains("./thisway ") && !line.contains("./thisway view"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandSucceeds(String page) throws IOException, InterruptedException {
        Path user =
                Files.createDirectories(folder.resolve("my builds/examples")).getParent();
        Files.createSymbolicLink(user.resolve("thisway"), ROOT.resolve("thisway"));
        try (Stream<Path> examples = Files.list(ROOT.resolve("examples"))) {
            for (Path example :
                    examples.filter(f -> !f.toString().contains("-turned")).toList()) {
                Files.copy(example, user.resolve("examples").resolve(example.getFileName()));
            }
        }
        for (String command : commandsOf(ROOT.resolve(page))) {
            ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(user.toFile());
            shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
            Process process = shell.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
            assertThat(output).as(command).doesNotContainIgnoringCase("warning");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/turning.md", "docs/luanti.md"})
    void theJavaExamplesRun(String page) throws Exception {
        DocExamples.run(
                page,
                folder,
                "var house = java.nio.file.Path.of(\"%s\"); var out = java.nio.file.Path.of(\"%s\");"
                        .formatted(ROOT.resolve("examples/house.mts"), folder.resolve("out.mts")));
    }
}
