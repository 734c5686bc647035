package dev.thisway.build.roblox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.Copy;
import dev.thisway.build.LossException;
import dev.thisway.build.Report;
import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.contents.ValueTexts;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.xml.TypedColumns;
import dev.thisway.cube.Moves;
import dev.thisway.space.Vec3;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds conversions to the twins that Studio saved. */
class ReencodingTest {
    @TempDir
    Path folder;

    private Path convert(Path file, String ending) throws IOException {
        Path target = folder.resolve(file.getFileName() + ending);
        RobloxBuild.open(file).turn(Moves.NONE).write(target);
        return target;
    }

    /** Returns each value as XML spells it, by its instance's path and its property. Equal paths are numbered. */
    private static Map<String, Object> values(Path file) throws IOException {
        Saved saved = new Saved(file);
        FileContents contents = saved.document.contents();
        Map<Integer, String> paths = new HashMap<>(Map.of(InstanceTree.NONE, ""));
        Map<String, Integer> seen = new HashMap<>();
        for (int instance : contents.order()) {
            String path =
                    paths.get(saved.parent(instance)) + "/" + saved.className(instance) + " " + saved.name(instance);
            paths.put(instance, path + seen.merge(path, 1, Integer::sum));
        }
        Map<String, Object> values = new HashMap<>();
        for (SavedClass each : contents.classes()) {
            for (SavedColumn elements : each.columns()) {
                SavedColumn column = TypedColumns.of(file, contents, each.name(), elements);
                for (int row = 0; row < each.instances().size(); row++) {
                    byte[] value = Objects.requireNonNull(column.values().get(row));
                    values.put(
                            paths.get(each.instances().get(row)) + "." + column.property(),
                            column.type().id() + " "
                                    + switch (SavedType.ofId(column.type().id())) {
                                        case REF -> paths.get(SavedColumn.instanceOf(value));
                                        case STRING, SHARED_STRING ->
                                            HexFormat.of().formatHex(value);
                                        default ->
                                            rounded(ValueTexts.of(column.type(), value)
                                                    .toString());
                                    });
                }
            }
        }
        return values;
    }

    /** Studio's XML has only six digits for some floats. */
    private static String rounded(String text) {
        return Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?|-0\\b")
                .matcher(text)
                .replaceAll(number -> "%.4g"
                        .formatted(Double.parseDouble(number.group()) + 0.0)
                        .replaceFirst("\\.0*$", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "all-classes.rbxl",
                "body-movers.rbxm",
                "weldconstraint.rbxm",
                "cframe-special-cases.rbxm",
                "optionalcoordinateframe-models.rbxm",
                "two-cframevalues.rbxm"
            })
    void eachTwinBecomesTheOther(String name) throws IOException {
        Path binary = Shared.path("roblox/samples/" + name);
        Path xml = Shared.path("roblox/samples/" + name + "x");
        assertAlike(convert(binary, ".rbxmx"), xml);
        assertAlike(convert(xml, ".rbxm"), binary);
    }

    /** Studio saves a few instances and properties in only one encoding. */
    private static void assertAlike(Path ours, Path studios) throws IOException {
        Map<String, Object> actual = values(ours);
        Map<String, Object> expected = values(studios);
        int all = expected.size();
        expected.keySet().retainAll(actual.keySet());
        assertThat(expected.size()).isGreaterThan(all * 98 / 100);
        expected.entrySet().removeIf(entry -> entry.getValue().equals(actual.get(entry.getKey())));
        assertThat(expected).isEmpty();
    }

    @Test
    void thereAndBackLosesNothing() throws IOException {
        for (String ending : List.of(".rbxl", ".rbxm")) {
            for (Path file : Shared.files("roblox/samples", ending)) {
                assertThat(values(convert(convert(file, ".rbxlx"), ".rbxl")))
                        .as("%s", file)
                        .containsAllEntriesOf(values(file))
                        .hasSameSizeAs(values(file));
            }
        }
    }

    @Test
    void anyStringSurvivesXml() throws IOException {
        byte[] every = new byte[256];
        IntStream.range(0, every.length).forEach(i -> every[i] = (byte) i);
        for (byte[] string : List.of(every, " é <&>\r\n]]> ".getBytes(UTF_8), "a < b".getBytes(UTF_8))) {
            Item script = new Item("Script", "A")
                    .with("Source", string)
                    .add(new Item("StringValue", "B").with("Value", string));
            Saved xml = new Saved(convert(Encoding.BINARY.save(folder, script), ".rbxmx"));
            assertThat(List.of(xml.bytes("A", "Source"), xml.bytes("B", "Value")))
                    .containsExactly(string, string);
        }
    }

    @Test
    void aPropertyThatXmlLeavesOutGetsItsDefaultOrItsOtherSpelling() throws IOException {
        Item model =
                new Item("Model", "M").add(new Item("Part", "Bare"), new Item("Part", "Big").with("size", Vec3.ONE));
        model.add(new Item("Part", "Typed").with("Size", new Vec3(7, 8, 9)));
        Saved binary = new Saved(convert(Encoding.XML.save(folder, model), ".rbxm"));
        assertThat(binary.vector("Bare", "size")).isEqualTo(new Vec3(4, 1.2f, 2));
        assertThat(binary.vector("Typed", "size")).isEqualTo(new Vec3(7, 8, 9));
        assertThat(binary.vector("Big", "Size")).isEqualTo(Vec3.ONE);
    }

    @Test
    void anEmbeddedAssetIsLostAloneAndNotWithTheAddressesBesideIt() throws IOException {
        String decal =
                "<Item class='Decal'><Properties><string name='Name'>%s</string><Content name='Texture'>%s</Content></Properties></Item>";
        Path old = Files.writeString(
                folder.resolve("old"),
                "<roblox version='4'>" + decal.formatted("A", "<binary>AAAA</binary>")
                        + decal.formatted("B", "<url>rbxassetid://1</url>") + "</roblox>");
        Path out = folder.resolve("out.rbxm");
        Report report =
                RobloxBuild.open(old).turn(Moves.NONE).allow("types").write(out).report();
        assertThat(report.losses())
                .extracting(loss -> loss.subject() + " " + loss.count())
                .containsExactly("Decal.Texture 1");
        assertThat(new Saved(out).text("B", "Texture")).isEqualTo("rbxassetid://1");
    }

    @Test
    void aCopyOfOldXmlStillDeclaresItsPrefixes() throws Exception {
        Path old = Files.writeString(
                folder.resolve("old"),
                "<roblox xmlns:xmime='http://www.w3.org/2005/05/xmlmime'><Item class='Part'><Properties><Content name='A'>"
                        + "<binary xmime:contentType='image/png'>AAAA</binary></Content></Properties></Item></roblox>");
        Path out = folder.resolve("out");
        RobloxBuild.open(old, Copy.ONCE).turn(Moves.shift(8, 0, 0)).write(out);
        var parsed = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(out.toFile());
        assertThat(parsed.getElementsByTagName("binary").getLength()).isEqualTo(2);
    }

    @Test
    void anUnknownTypeOrDefaultIsRefused() throws IOException {
        Path odd = Files.writeString(
                folder.resolve("odd"),
                "<roblox version='4'><Item class='Folder'><Properties><Wobble name='A'>1</Wobble><int name='B'>1</int>"
                        + "</Properties></Item><Item class='Folder'/></roblox>");
        assertThatThrownBy(() -> convert(odd, ".rbxm"))
                .isInstanceOfSatisfying(
                        LossException.class,
                        refusal -> assertThat(refusal.report().losses())
                                .extracting(loss -> loss.cause().id() + " " + loss.subject())
                                .containsExactly("types Folder.A", "types Folder.B"));
    }
}
