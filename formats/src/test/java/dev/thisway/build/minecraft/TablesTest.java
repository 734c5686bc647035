package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TablesTest {
    @Test
    void theBundledTablesAreThoseOfTheGamesData() {
        Path folder = Path.of(
                System.getProperty("thisway.root"), "formats/src/main/resources/dev/thisway/build/minecraft/blocks");
        for (Map.Entry<String, String> table : TableMaker.tables().entrySet()) {
            assertThat(folder.resolve(table.getKey())).as("run tables/renew").hasContent(table.getValue());
        }
    }
}
