package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.code.CodeSystem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** The Codes view, in a browser. */
class CodesPageTest extends PageTestBase {
    private static final String CHOSEN = "#chart [aria-checked=true] b";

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
    void anOrientationOutlastsSystemsThatLackIt() {
        browser.visit(view.address(), "codes", WIDE);
        browser.click("#chart button:nth-child(14)");
        for (int step = 0; step < 3; step++) {
            browser.find("#system").sendKeys(Keys.ARROW_DOWN);
            browser.settle();
        }
        assertThat(browser.text("#code-name")).startsWith("7dtd 21");
        assertThat(browser.text("#about")).contains("really uses", "the seat turns round");
    }

    @Test
    void everySystemTakesItsOwnPlaceholderAndOnlyAllowedCodesAreChosen() {
        browser.visit(view.address(), "codes", WIDE);
        for (CodeSystem system : CodeSystem.values()) {
            browser.choose("#system", system.toString());
            browser.paste("#among", browser.find("#among").getDomProperty("placeholder"));
            assertThat(browser.text("#codes-error")).as("%s", system).isEmpty();
            assertThat(browser.find("#chart [aria-checked=true]").isEnabled()).isTrue();
        }
        browser.choose("#system", "facedir");
        browser.paste("#among", "5,9");
        assertThat(browser.text(CHOSEN)).isEqualTo("5");
        browser.find("#among").sendKeys(Keys.ARROW_DOWN);
        assertThat(browser.text(CHOSEN)).isEqualTo("9");
    }

    @Test
    void reloadAndBackKeepTheCode() {
        browser.visit(view.address(), "codes", WIDE);
        browser.choose("#system", "gridmap");
        browser.click("#chart button:nth-child(11)");
        int picture = browser.picture("#code-picture");
        browser.reloadOnceAddressHas("code=10");
        browser.click("nav a[href^='#convert']");
        browser.driver().navigate().back();
        browser.settle();
        browser.driver().get("about:blank");
        browser.driver().navigate().back();
        browser.until(() -> browser.text("#code-name").startsWith("gridmap 10"));
        assertThat(browser.picture("#code-picture")).isEqualTo(picture);
    }
}
