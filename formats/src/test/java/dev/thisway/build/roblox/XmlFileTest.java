package dev.thisway.build.roblox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XmlFileTest {
    private static final String MOVER = "<Item class='BodyForce'><Properties>%s</Properties></Item>";
    private static final String FORCE = "<Vector3 name='Force'><X>%s</X><Y>0</Y><Z>0</Z></Vector3>";

    @TempDir
    Path folder;

    private String mirrored(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("in.rbxmx"), text, ISO_8859_1);
        return new String(
                Saved.of(Builds.open(file, Pivot.ORIGIN).turn(Moves.mirror(Axis.X)), folder).bytes, ISO_8859_1);
    }

    private static String withForce(String x) {
        return "<roblox version='4'>\n" + MOVER.formatted(FORCE.formatted(x)) + "</roblox>";
    }

    private void assertRefused(String text, String message) {
        assertThatThrownBy(() -> mirrored(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("in.rbxmx: ", message);
    }

    @Test
    void anOldIllFormedFileKeepsAllButTheNumbersThatChange() throws IOException {
        String decoy = MOVER.formatted(FORCE.formatted("1"));
        String text =
                "\u00EF\u00BB\u00BF<?xml version=\"1.0\"?>\r\n<!-- " + decoy + " -->\r\n<roblox version=\"4\">\r\n"
                        + "<External>null</External><Item referent = \"a>b\"\r\n class = \"BodyForce\"><Properties>"
                        + "<string name=\"Name\">&#0;&#0;\1\u00FF & &nbsp;</string><Empty name=\"Nothing\"/>"
                        + "<ProtectedString name=\"Source\"><![CDATA[t[a[1]] " + decoy + "]]></ProtectedString>"
                        + "<Complex name=\"force\"><Z>-0</Z><!-- c --><X> %s\r\n</X><Y>1.50000000E+00</Y></Complex>"
                        + "</Properties></Item></roblox>\r\n\0";
        assertThat(mirrored(text.formatted("0.100000001"))).isEqualTo(text.formatted("-0.1"));
    }

    @ParameterizedTest
    @CsvSource({
        "INF, -INF",
        "-INF, INF",
        "1.#INF, -INF",
        "NAN, NAN",
        "-1.#IND, -1.#IND",
        "-nan(ind), -nan(ind)",
        "-0, -0",
        "16777216, -1.6777216E7",
        "-4.37113883e-008, 4.371139E-8",
        "3.40282347E+38, -3.4028235E38",
        "-12, 12"
    })
    void numbersInEverySpelling(String before, String after) throws IOException {
        assertThat(mirrored(withForce(before))).isEqualTo(withForce(after));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "one", "1,5", "1f", "0x1p3", "&x;", "<b>1</b>"})
    void whatIsNoNumberIsRefusedWithItsLine(String text) {
        assertRefused(withForce(text), "line 2: expected a number");
    }

    @Test
    void namesAreUnescapedButNoEntityIsResolved() throws IOException {
        String name = "<string name='Name'>&lt;A&amp;&#195;&#169;&#x42;&secret;<![CDATA[&amp;]]></string>";
        Path file = Files.writeString(
                folder.resolve("a"),
                "<roblox><Item class='Part'><Properties>" + name + "</Properties></Item></roblox>");
        assertThat(RobloxBuild.open(file).parts()).extracting(Part::path).containsExactly("<A&éB&secret;&amp;");
        Path secret = Files.writeString(folder.resolve("secret"), "7");
        assertRefused("<!DOCTYPE roblox [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>" + withForce("&x;"), "DOCTYPE");
    }

    @Test
    void aFileCutAnywhereIsRefused() {
        String whole = withForce("1").replace("\n", "<!-- c --><![CDATA[x]]>");
        for (int length = 0; length < whole.length(); length++) {
            assertRefused(whole.substring(0, length), "");
        }
    }

    @Test
    void brokenStructureIsNamed() {
        assertRefused(withForce("1").replace("</Properties>", ""), "line 2: expected </Properties>, found </Item>");
        assertRefused(withForce("1").replace("<Y>0</Y>", ""), "expected Y");
        assertRefused(withForce("1") + withForce("1"), "nothing after </roblox>");
        assertRefused("<roblox>" + "<a>".repeat(100_000), "limit of 1000 levels");
        assertRefused(new String(withForce("1").getBytes(StandardCharsets.UTF_16), ISO_8859_1), "UTF-16");
    }

    @Test
    void aJointToAnAmbiguousReferentIsRefused() {
        String part = "<Item class='Part' referent='a'><Properties/></Item>";
        String weld = "<Item class='Weld'><Properties><Ref name='Part0'>a</Ref></Properties></Item>";
        assertRefused("<roblox>" + part + part + weld + "</roblox>", "more than one Item");
    }

    @Test
    void theOtherEncodingsEndingConvertsUnlessTheInputHadIt() throws IOException {
        TurnedBuild turned = Builds.open(Files.writeString(folder.resolve("old.rbxl"), withForce("1")))
                .turn(Moves.mirror(Axis.X));
        turned.write(folder.resolve("new.rbxm"));
        assertThat(new Saved(folder.resolve("new.rbxm")).document.isXml()).isFalse();
        turned.write(folder.resolve("new.rbxl"));
        assertThat(folder.resolve("new.rbxl")).hasContent(withForce("-1"));
    }
}
