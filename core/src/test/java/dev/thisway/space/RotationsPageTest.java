package dev.thisway.space;

import dev.thisway.testing.DocExamples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RotationsPageTest {
    @Test
    void examplesRunAndPrintWhatTheySay(@TempDir Path scratch) throws Exception {
        DocExamples.run("docs/rotations.md", scratch);
    }
}
