package dev.thisway.cli;

import static dev.thisway.cli.Served.EXAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A browser, and a page that was started with the example house. */
abstract class PageTestBase {
    static final int WIDE = 900;
    static final String HOUSE = EXAMPLES.resolve("house.mts").toString();

    @TempDir
    static Path folder;

    @AutoClose
    static Browser browser;

    @AutoClose
    static Served view;

    @BeforeAll
    static void start() {
        browser = Browser.start(folder);
        view = Served.start(HOUSE);
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.text("#page-error")).isEmpty();
    }
}
