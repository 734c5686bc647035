package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, which can reach loopback only. A test that asks for it skips if it is not on the path. */
record Browser(ChromeDriver driver) implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    static Browser start(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> abort("needs " + program + " on the path"))
                .toFile();
    }

    /** Loads a view afresh. */
    void visit(URI address, String view, int width) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 560, "deviceScaleFactor", 1, "mobile", false));
        driver.get(address + "#" + view);
        until(() -> find("#" + view + "-view").getDomAttribute("aria-busy") != null);
        settle();
    }

    /** Each try waits for the page's next frame. */
    void until(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            assertThat(deadline - System.nanoTime())
                    .as(() -> "waited in vain: " + errors())
                    .isPositive();
            driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
        } while (!condition.getAsBoolean());
    }

    void settle() {
        until(() -> all("main:not([hidden]):is([aria-busy=true], .opening, :has([aria-busy=true]))")
                .isEmpty());
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    void choose(String select, String option) {
        find(select).findElement(By.xpath("option[. = '" + option + "']")).click();
        settle();
    }

    /** Replaces a field's text in one step, as pasting does. */
    void paste(String selector, String text) {
        driver.executeScript(
                "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
                find(selector),
                text);
        settle();
    }

    /** Drops files or folders on the page, as from a file manager. */
    void drop(Path... paths) {
        Map<String, Object> data = Map.of(
                "items",
                List.of(),
                "files",
                Stream.of(paths).map(Path::toString).toList(),
                "dragOperationsMask",
                1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            driver.executeCdpCommand("Input.dispatchDragEvent", Map.of("type", type, "x", 300, "y", 300, "data", data));
        }
        settle();
    }

    void reloadOnceAddressHas(String part) {
        until(() -> driver.getCurrentUrl().contains(part));
        driver.navigate().refresh();
        until(() -> !all("main:not([hidden])[aria-busy=false]").isEmpty());
        settle();
    }

    void press(CharSequence keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    /** Returns a digest of what a canvas shows. */
    int picture(String selector) {
        return String.valueOf(driver.executeScript("return arguments[0].toDataURL()", find(selector)))
                .hashCode();
    }

    /** Returns what scripts have thrown and what the page's policy has blocked. Refusals by the server are no fault. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE)
                        && !entry.getMessage().contains("/api/"))
                .map(Object::toString)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
