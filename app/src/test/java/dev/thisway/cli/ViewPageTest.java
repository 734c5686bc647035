package dev.thisway.cli;

import static dev.thisway.cli.Served.EXAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.luanti.LuantiBuild;
import dev.thisway.build.luanti.Node;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** The page, in a browser. */
class ViewPageTest {
    private static final int WIDE = 900;
    private static final String HOUSE = EXAMPLES.resolve("house.mts").toString();
    private static final String BEFORE = "#before canvas";
    private static final String AFTER = "#after canvas";

    @TempDir
    private static Path folder;

    @AutoClose
    private static Browser browser;

    @AutoClose
    private static Served view;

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

        browser.click("[data-move='--mirror x']");
        assertThat(browser.picture(AFTER)).isNotIn(turned, unturned);
        assertThat(browser.text("#command code")).endsWith("house.mts --cw y --mirror x");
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
        browser.press("r");
        assertThat(browser.picture(AFTER)).isNotEqualTo(browser.picture(BEFORE));
        assertThat(browser.text("#command code")).endsWith("turn hut.rbxmx --cw y:30");
    }

    @Test
    void codesAreChartedAndControlScrollCyclesThroughASet() {
        browser.visit(view.address(), "codes", WIDE);
        Object pictures = browser.driver()
                .executeScript(
                        "return new Set([...document.querySelectorAll('#chart canvas')].map(c => c.toDataURL())).size");
        assertThat(pictures).isEqualTo(24L);
        browser.click("#chart button:nth-child(8)");
        Object roblox = Run.of("code facedir 7 --to roblox --json").json().get("value");
        assertThat(browser.text("#others")).contains("roblox\n" + roblox + "\n");

        browser.choose("#system", "7dtd");
        browser.paste("#among", "Headfirst");
        browser.click("#chart button:nth-child(7)");
        List<String> seen = new ArrayList<>();
        for (int notches : new int[] {1, 1, -1, -1}) {
            new Actions(browser.driver())
                    .keyDown(Keys.CONTROL)
                    .scrollFromOrigin(ScrollOrigin.fromElement(browser.find("#code-picture")), 0, 100 * notches)
                    .keyUp(Keys.CONTROL)
                    .perform();
            browser.settle();
            seen.add(browser.text("#chart [aria-checked=true] b"));
        }
        assertThat(seen).containsExactly("7", "4", "7", "6");
        browser.paste("#among", "99");
        assertThat(browser.text("#codes-error")).contains("0 to 27");
    }

    @Test
    void pastedTextAndDraggedAnglesAreConverted() {
        browser.visit(view.address(), "convert", WIDE);
        int first = browser.picture("#gizmo canvas");
        browser.paste("#text", "Quaternion(0,0.7071068,0,0.7071068)");
        assertThat(browser.text("#forms")).contains("(Pitch=0,Yaw=90,Roll=0)");
        assertThat(browser.text("#vectors")).contains("right 0 0 -1", "up 0 1 0", "back -1 0 0");
        assertThat(browser.picture("#gizmo canvas")).isNotEqualTo(first);

        browser.find("#angles [type=range][data-axis='1']").sendKeys(Keys.ARROW_RIGHT);
        browser.settle();
        assertThat(browser.text("#forms")).contains("(Pitch=0,Yaw=91,Roll=0)");
        browser.paste("#text", "Vector3(1,2,3)");
        browser.choose("#kind", "position");
        assertThat(browser.text("#forms")).contains("(X=300,Y=100,Z=200)");
        browser.paste("#text", "nonsense");
        assertThat(browser.text("#convert-error")).isNotEmpty();
        assertThat(browser.all("#forms button")).isEmpty();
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
}
