package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.DocExamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    @Test
    void itsJavaPrintsWhatItSays(@TempDir Path scratch) throws Exception {
        DocExamples.run("docs/7-days-to-die.md", scratch, "Path shedFile = Path.of(\"../examples/shed.tts\");");
    }

    @Test
    void listsEveryCauseWithItsVerdict() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../docs/7-days-to-die.md"));
        assertThat(PrefabCause.ALL)
                .allSatisfy(cause -> assertThat(lines)
                        .anyMatch(line ->
                                line.matches("\\|[^|]*`" + cause.id() + "`[^|]*\\| " + cause.verdict() + " .*")));
    }
}
