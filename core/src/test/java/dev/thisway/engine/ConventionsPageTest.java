package dev.thisway.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.engine.EulerConvention.Support;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Generates the table of docs/conventions.md from the engines' rows, and holds the page to it. */
class ConventionsPageTest {
    /** The columns whose values were measured, on which program, and those that are only assumed. */
    private record Evidence(String measured, String program, String assumed) {}

    private static final Map<String, Evidence> EVIDENCE = Map.ofEntries(
            Map.entry("xna", new Evidence("Fields Product", ".NET 10, MonoGame, FNA", "Front North Unit Range")),
            Map.entry("roblox", new Evidence("", "", "Front North")),
            Map.entry("unity", new Evidence("", "", "Front North Unit")),
            Map.entry("unreal", new Evidence("", "", "Front North")),
            Map.entry("godot", new Evidence("Forward Fields Product Range", "Godot 3.2.3", "")),
            Map.entry("blender", new Evidence("Up Unit Fields Product Order Range", "Blender 3.4.1", "Forward")),
            Map.entry(
                    "threejs", new Evidence("Forward Front Fields Product Order Range", "three.js r188", "North Unit")),
            Map.entry("gltf", new Evidence("", "", "North")),
            Map.entry("minecraft", new Evidence("", "", "Front Unit Range")),
            Map.entry("luanti", new Evidence("Fields Product", "Luanti 5.6.1, 5.10.0", "Front Unit Range")),
            Map.entry("source", new Evidence("", "", "Front North")),
            Map.entry("ros", new Evidence("Fields Product Range", "tf2 0.7.6", "")),
            Map.entry("opencv", new Evidence("", "", "Front North Unit")),
            Map.entry("opengl", new Evidence("", "", "Front North Unit")),
            Map.entry("ned", new Evidence("", "", "Range")));

    private static Map<String, String> cellsOf(Engine engine) {
        EulerConvention euler = engine.euler();
        LengthUnit unit = engine.unit();
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("Engine", "`" + engine + "`");
        cells.put("Hand", engine.axes().isRightHanded() ? "right" : "left");
        cells.put("Up", engine.axes().up().toString());
        cells.put("Forward", engine.axes().forward().toString());
        cells.put("Right", engine.axes().right().toString());
        cells.put("Front", engine.front().toString());
        cells.put("North", engine.compass().north().toString());
        cells.put(
                "Unit",
                unit.name()
                        + (unit.name().endsWith("m")
                                ? ""
                                : " of " + (unit.metres() == 1 ? "1" : unit.metres()) + " m"));
        cells.put("Fields", euler.fields().stream().map(Field::name).collect(Collectors.joining(", ")));
        cells.put("Product", euler.toFormula());
        cells.put("Order", euler.orderName());
        cells.put("Range", euler.range().name().toLowerCase(Locale.ROOT).replace('_', ' '));
        if (euler.support() == Support.NONE) {
            List.of("Fields", "Product", "Order", "Range").forEach(column -> cells.put(column, "none"));
        } else if (euler.support() == Support.NO_ROLL) {
            cells.replaceAll((column, cell) -> cell.replace(", roll", "").replace("·Rz(roll)", ""));
        }
        Evidence evidence = EVIDENCE.get(engine.name());
        cells.replaceAll((column, cell) -> {
            String mark = evidence.measured.contains(column) ? "**" : evidence.assumed.contains(column) ? "*" : "";
            return mark + cell + mark;
        });
        cells.put("Measured on", evidence.program.isEmpty() ? "not run" : evidence.program);
        return cells;
    }

    private static String row(Iterable<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    @Test
    void thePageHasTheTableOfTheData() throws IOException {
        Map<String, String> first = cellsOf(Engine.XNA);
        StringBuilder table = new StringBuilder(row(first.keySet()) + "|---".repeat(first.size()) + "|\n");
        Engine.all().forEach(engine -> table.append(row(cellsOf(engine).values())));

        Path page = Path.of(System.getProperty("thisway.root"), "docs/conventions.md");
        String text = Files.readString(page).replace("\r\n", "\n");
        String before = text.substring(0, text.indexOf("-->\n") + 4);
        String expected = before + "\n" + table + "\n" + text.substring(text.indexOf("<!-- End"));
        if (Boolean.getBoolean("thisway.update")) {
            Files.writeString(page, expected);
        } else {
            assertThat(text).isEqualTo(expected);
        }
    }
}
