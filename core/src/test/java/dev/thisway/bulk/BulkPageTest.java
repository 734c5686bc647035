package dev.thisway.bulk;

import dev.thisway.testing.DocExamples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BulkPageTest {
    @Test
    void examplesRunAndPrintWhatTheySay(@TempDir Path scratch) throws Exception {
        DocExamples.run("docs/bulk.md", scratch);
    }
}
