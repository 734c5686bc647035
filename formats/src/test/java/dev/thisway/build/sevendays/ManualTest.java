package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void listsEveryCauseWithItsVerdict() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../docs/7-days-to-die.md"));
        assertThat(PrefabCause.ALL)
                .allSatisfy(cause -> assertThat(lines)
                        .anyMatch(line ->
                                line.matches("\\|[^|]*`" + cause.id() + "`[^|]*\\| " + cause.verdict() + " .*")));
    }
}
