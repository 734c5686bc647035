package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TablesTest {
    @Test
    void theBundledTablesAreThoseOfTheGamesData() throws IOException {
        Path folder = Path.of(
                System.getProperty("thisway.root"), "formats/src/main/resources/dev/thisway/build/minecraft/blocks");
        for (Map.Entry<String, String> table : TableMaker.tables().entrySet()) {
            Path file = folder.resolve(table.getKey());
            if (System.getProperty("thisway.renew") != null) {
                Files.writeString(file, table.getValue());
            }
            assertThat(file).hasContent(table.getValue());
        }
    }
}
