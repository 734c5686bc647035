package dev.thisway.cli;

import static dev.thisway.cli.Served.EXAMPLES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Finding;
import dev.thisway.build.look.Comparison;
import dev.thisway.build.luanti.LuantiBuild;
import dev.thisway.build.luanti.Node;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The Build view, in a browser. */
class BuildPageTest extends PageTestBase {
    private static final String BEFORE = "#before canvas";
    private static final String AFTER = "#after canvas";

    @Test
    void aTurnChangesThePictureAndTheDownloadIsTheCommandsOutput() {
        browser.visit(view.address(), "build", WIDE);
        int unturned = browser.picture(BEFORE);
        assertThat(browser.picture(AFTER)).isEqualTo(unturned);
        browser.press("r");
        int turned = browser.picture(AFTER);
        assertThat(turned).isNotEqualTo(unturned);
        assertThat(browser.picture(BEFORE)).isEqualTo(unturned);
        assertThat(browser.text("#report")).contains("north → east");

        browser.click("[data-move='east-west']");
        assertThat(browser.picture(AFTER)).isNotIn(turned, unturned);
        assertThat(browser.text("#command code")).endsWith("house.mts --cw y --mirror x --force");
        browser.click("#download");
        Path downloaded = folder.resolve("house-turned.mts");
        browser.until(() -> downloaded.toFile().length() > 0);
        Path written = folder.resolve("by-command.mts");
        Run.of("turn --cw y --mirror x", HOUSE, "-o", written.toString()).answer();
        assertThat(downloaded).hasSameBinaryContentAs(written);

        browser.press("z");
        assertThat(browser.picture(AFTER)).isEqualTo(turned);
    }

    @Test
    void thePrivateFileLeadsToThePage() throws IOException {
        browser.driver()
                .get(BrowserOpener.fileLeadingTo(view.address(), folder).toUri().toString());
        browser.until(() -> "thisway".equals(browser.driver().getTitle()));
        assertThat(browser.driver().getCurrentUrl()).isEqualTo(view.address().toString());
    }

    @Test
    void bothPicturesFollowOneCameraAndOneCut() {
        browser.visit(view.address(), "build", WIDE);
        int first = browser.picture(BEFORE);
        browser.find("#panes").sendKeys(Keys.ARROW_LEFT);
        browser.settle();
        int orbited = browser.picture(BEFORE);
        assertThat(orbited).isNotEqualTo(first).isEqualTo(browser.picture(AFTER));
        browser.paste("#layers", "3");
        assertThat(browser.picture(BEFORE)).isNotEqualTo(orbited).isEqualTo(browser.picture(AFTER));
        assertThat(browser.text("#layer-count")).isEqualTo("3 of 8");
    }

    @Test
    void aLossIsShownAndMustBeAllowed() {
        browser.visit(view.address(), "build", WIDE);
        browser.press("e");
        assertThat(browser.text("#report")).contains("up → east", "doors:door_wood");
        int whole = browser.picture(AFTER);
        browser.click(".cause li button");
        assertThat(browser.picture(AFTER)).isNotEqualTo(whole);
        assertThat(browser.find("#before .pin").isDisplayed()).isTrue();
        while (!browser.all(".cause input:not(:checked)").isEmpty()) {
            assertThat(browser.find("#download").isEnabled()).isFalse();
            browser.find(".cause input:not(:checked)").sendKeys(Keys.SPACE);
            browser.settle();
        }
        assertThat(browser.find("#download").isEnabled()).isTrue();
        assertThat(browser.text("#command code")).contains("--allow", "doors");
    }

    @Test
    void openedFilesNamesStayTextAndErrorsAreShownInPlace() throws IOException {
        String name = "<img src=x>:<b>node";
        Path file = folder.resolve("<i>it's.mts");
        LuantiBuild.of(new Size(3, 3, 3), cell -> new Node(name, 7))
                .turn(Moves.NONE)
                .write(file);
        browser.visit(view.address(), "build", WIDE);
        browser.find("#files")
                .sendKeys(Files.writeString(folder.resolve("notes.txt"), "?").toString());
        browser.settle();
        assertThat(browser.text("#open-error")).startsWith("notes.txt: it does not begin like a build");

        browser.find("#files").sendKeys(file.toString());
        browser.settle();
        browser.press("r");
        new Actions(browser.driver()).moveToElement(browser.find(AFTER)).perform();
        browser.until(() -> browser.find("#hover").isDisplayed());
        assertThat(browser.text("#hover")).contains(name, "param2 7", "unknown");
        assertThat(browser.text("#file-name")).isEqualTo("<i>it's.mts");
        assertThat(browser.text("#report")).contains(name);
        assertThat(browser.text("#command code")).contains("'<i>it'\\''s.mts'");
        assertThat(browser.all("#workbench img")).isEmpty();
        assertThat(browser.text("#open-error")).isEmpty();
    }

    @Test
    void aDroppedModelTurnsByAnyAngle() throws IOException {
        browser.visit(view.address(), "build", WIDE);
        browser.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[0]], 'hut.rbxmx'));
                dispatchEvent(new DragEvent('drop', { dataTransfer }));
                """, Files.readString(EXAMPLES.resolve("hut.rbxmx")));
        browser.settle();
        browser.paste("#degrees", "30");
        browser.find("#degrees").sendKeys(Keys.ENTER);
        browser.settle();
        assertThat(browser.picture(AFTER)).isNotEqualTo(browser.picture(BEFORE));
        assertThat(browser.text("#command code")).endsWith("turn hut.rbxmx --cw y:30 --force");
    }

    @Test
    void everyViewFitsAPhoneInLightAndDark() {
        Map<String, String> lastParts = Map.of("build", "#download", "codes", "#others", "convert", "#forms");
        lastParts.forEach((name, part) -> {
            browser.visit(view.address(), name, 360);
            assertThat(browser.find(part).isDisplayed()).isTrue();
            assertThat((Long) browser.driver().executeScript("return document.documentElement.scrollWidth"))
                    .as(name)
                    .isLessThanOrEqualTo(360);
        });
        String light = browser.find("html").getCssValue("background-color");
        browser.click("#theme");
        assertThat(browser.find("html").getCssValue("background-color")).isNotEqualTo(light);
    }

    private static void open(Path... files) {
        browser.find("#files").sendKeys(Stream.of(files).map(Path::toString).collect(Collectors.joining("\n")));
        browser.settle();
    }

    private static Path downloaded(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.deleteIfExists(file);
        browser.click("#download");
        browser.until(() -> file.toFile().length() > 0);
        return file;
    }

    /** Pastes the shown command into a shell. */
    private static void runShownCommand(Path in) throws Exception {
        String launcher = "thisway() { " + Terminal.command(ProcessTest.command("-Xmx512m")) + " \"$@\"; }\n";
        Process shell = new ProcessBuilder("sh", "-e", "-c", launcher + browser.text("#command code"))
                .directory(in.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(said).isZero();
    }

    @Test
    void theShownCommandWritesTheDownloadEvenOverAnEarlierResult(@TempDir Path own) throws Exception {
        Path house = Files.copy(Path.of(HOUSE), own.resolve("my house.mts"));
        Path result = Files.writeString(own.resolve("my house-turned.mts"), "earlier");
        browser.visit(view.address(), "build", WIDE);
        open(house);
        browser.press("t");
        browser.click("#allow-all");
        runShownCommand(own);
        assertThat(result).hasSameBinaryContentAs(downloaded("my house-turned.mts"));
    }

    @Test
    void allFourTurnsInAnotherFormatAreOneDownload(@TempDir Path own) throws Exception {
        browser.visit(view.address(), "build", WIDE);
        open(Files.copy(EXAMPLES.resolve("cottage.schem"), own.resolve("cottage.schem")));
        browser.choose("#output-format", ".nbt");
        browser.click("#all-turns");
        if (!browser.all("#allow-all").isEmpty()) {
            browser.click("#allow-all");
        }
        runShownCommand(own);
        try (FileSystem zip = FileSystems.newFileSystem(downloaded("cottage.zip"))) {
            for (String turn : List.of("", "-turned-90", "-turned-180", "-turned-270")) {
                assertThat(own.resolve("cottage" + turn + ".nbt"))
                        .hasSameBinaryContentAs(zip.getPath("cottage" + turn + ".nbt"));
            }
        }
    }

    @Test
    void aKeyThatIsPressedWhileAFileOpensMovesItByItsOwnAxes() throws IOException {
        browser.visit(view.address(), "build", WIDE);
        browser.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[0]], 'hut.rbxmx'));
                dispatchEvent(new DragEvent('drop', { dataTransfer }));
                dispatchEvent(new KeyboardEvent('keydown', { key: 'e' }));
                """, Files.readString(EXAMPLES.resolve("hut.rbxmx")));
        browser.settle();
        assertThat(browser.text("#command code")).contains("hut.rbxmx --cw z");
        assertThat(browser.text("#report")).contains("up → east");
    }

    @Test
    void foldersAreEnteredAndMissingCompanionsAreAskedFor(@TempDir Path own) throws IOException {
        Path prefab = Files.createDirectories(own.resolve("both/prefab"));
        for (String name : List.of("shed.tts", "shed.xml", "shed.blocks.nim")) {
            Files.copy(EXAMPLES.resolve(name), prefab.resolve(name));
        }
        Path other = Files.createDirectories(own.resolve("both/other"));
        Files.copy(Path.of(HOUSE), other.resolve("house.mts"));
        browser.visit(view.address(), "build", WIDE);
        for (String alone : List.of("shed.tts", "shed.xml")) {
            open(prefab.resolve(alone));
            assertThat(browser.text("#open-error")).contains("choose them all together");
        }
        browser.click("#open-error .dismiss");
        assertThat(browser.text("#open-error")).isEmpty();
        browser.drop(prefab, other);
        assertThat(browser.text("#open-error")).contains("one build at a time", "other/house.mts", "prefab/shed.tts");
        browser.drop(prefab);
        assertThat(browser.text("#file-name")).isEqualTo("shed.tts");
    }

    @Test
    void eachBuildTakesItsOwnOptionsOfTheCommand() {
        try (Served started = Served.start("--game", "voxelibre", "--pivot", "origin")) {
            browser.visit(started.address(), "build", WIDE);
            browser.press("r");
            assertThat(browser.text("#open-error")).isEmpty();
            open(EXAMPLES.resolve("cottage.schem"));
            browser.press("r");
            assertThat(browser.text("#command code")).endsWith("cottage.schem --cw y --force");
            open(EXAMPLES.resolve("hut.rbxm"));
            browser.press("r");
            assertThat(browser.text("#command code")).endsWith("hut.rbxm --pivot origin --cw y --force");
        }
    }

    @Test
    void optionsAreTypedOrChosenAsFiles(@TempDir Path own) throws IOException {
        Path file = Files.writeString(own.resolve("odd.we"), "5:return {{x=0,y=0,z=0,name='odd:thing',param2=1}}");
        browser.visit(view.address(), "build", WIDE);
        open(file);
        browser.press("r");
        assertThat(browser.find("#download").isEnabled()).isFalse();
        browser.click("#options summary");
        browser.find("#option-assume").sendKeys("odd:*=facedir", Keys.TAB);
        browser.until(() -> browser.find("#download").isEnabled());
        assertThat(browser.text("#command code")).contains("--assume 'odd:*=facedir'");

        open(EXAMPLES.resolve("cottage.schem"));
        browser.press("r");
        Path rules = Files.writeString(own.resolve("mine.rules"), "mymod:motor = directions facing");
        browser.find("#option-rules + input").sendKeys(rules.toString());
        browser.until(() -> browser.text("#command").contains("--rules mine.rules"));
    }

    @Test
    void onALowScreenTheRefusalNamesWhatIsLeftAndCoversNothing() {
        browser.visit(view.address(), "build", 1280);
        browser.press("t");
        assertThat(browser.text("#refusal")).contains("beds, doors");
        // A click fails if anything lies over the box.
        browser.click("#allow-doors");
        assertThat(browser.text("#refusal")).contains("beds").doesNotContain("doors");
        browser.click("#allow-beds");
        assertThat(browser.find("#download").isEnabled()).isTrue();
        browser.press("0t");
        assertThat(browser.text("#refusal")).contains("beds, doors");
    }

    @Test
    void theKeyboardNamesABlockAndPans() {
        browser.visit(view.address(), "build", WIDE);
        int first = browser.picture(BEFORE);
        browser.find("#panes").sendKeys(Keys.ENTER);
        assertThat(browser.text("#hover")).contains(":", "at ");
        browser.find("#panes").sendKeys(Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT));
        browser.settle();
        assertThat(browser.picture(BEFORE)).isNotEqualTo(first);
    }

    @Test
    void aFileWithNothingToDrawSaysSo(@TempDir Path own) throws IOException {
        browser.visit(view.address(), "build", WIDE);
        open(Files.writeString(
                own.resolve("empty.rbxmx"), "<roblox version=\"4\"><Item class=\"Folder\" referent=\"a\"/></roblox>"));
        assertThat(browser.text("#before")).contains("nothing here to draw");
    }

    @Test
    void theAddressHoldsTheBuildAndItsMoves() {
        browser.visit(view.address(), "build", WIDE);
        open(EXAMPLES.resolve("cottage.schem"));
        browser.press("rm");
        String command = browser.text("#command code");
        browser.reloadOnceAddressHas("--mirror");
        assertThat(browser.text("#command code")).isEqualTo(command).contains("cottage.schem --cw y --mirror x");
    }

    @Test
    void aClipPlaysBeforeAndAfter() {
        browser.visit(view.address(), "build", WIDE);
        open(EXAMPLES.resolve("robot.glb"));
        browser.click("#options summary");
        browser.click("#option-animations");
        browser.click("[data-move='east-west']");
        browser.until(() -> browser.text("#report").contains("clips mirrored"));
        assertThat(browser.picture(AFTER)).isEqualTo(browser.picture(BEFORE));
        browser.click("#clip option:nth-child(2)");
        for (String canvas : List.of(BEFORE, AFTER)) {
            int frame = browser.picture(canvas);
            browser.until(() -> browser.picture(canvas) != frame);
        }
        String differ =
                "const [a, b] = document.querySelectorAll('#panes canvas'); return a.toDataURL() != b.toDataURL()";
        browser.until(() -> (Boolean) browser.driver().executeScript(differ));
    }

    @Test
    void entitiesAreDrawnAndRingedWhereTheyStand() throws IOException {
        Path island = Shared.files("minecraft/samples", "island.litematic").get(0);
        Comparison comparison =
                Comparison.of(Builds.open(island), Moves.cw(Axis.Y).thenMirror(Axis.X));
        Finding frames = comparison.turned().report().findings().stream()
                .filter(finding -> finding.subject().equals("minecraft:item_frame"))
                .findFirst()
                .orElseThrow();
        assertThat(comparison.before().markers())
                .anyMatch(marker -> marker.name().equals(frames.subject())
                        && marker.position().isCloseTo(frames.first().point(), 1));
        assertThat(comparison.after().markers())
                .hasSameSizeAs(comparison.before().markers());
    }
}
