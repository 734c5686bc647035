package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.DocExamples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples in the docs do what the docs say. */
class ConvertPagesTest {
    /** The words of a command, its one quoted argument, and the lines that it prints. */
    private static final Pattern EXAMPLE = Pattern.compile("\\$ thisway ([^'\\n]+?)(?: '(.*)')?\\n([^$`]+)");

    @ParameterizedTest
    @ValueSource(strings = {"docs/converting.md", "docs/codes.md"})
    void examplesRun(String page, @TempDir Path scratch) throws Exception {
        String text = Files.readString(Path.of(System.getProperty("thisway.root"), page));
        List<MatchResult> examples =
                EXAMPLE.matcher(text.replace("\r\n", "\n")).results().toList();
        assertThat(examples).isNotEmpty();
        for (MatchResult example : examples) {
            Run run = example.group(2) == null ? Run.of(example.group(1)) : Run.of(example.group(1), example.group(2));
            assertThat(run.out()).isEqualTo(example.group(3));
        }
        DocExamples.run(page, scratch);
    }
}
