package dev.thisway.cli;

import dev.thisway.code.Code;
import dev.thisway.code.Match;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.space.Angle;
import dev.thisway.space.Vec3;
import dev.thisway.text.value.Decimals;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One result of {@code thisway code}, for people and for programs.
 *
 * @param input the code that it was made from, if it was
 * @param engine the convention of its angles, if not its game's own
 */
record CodeView(@Nullable Code input, Match match, @Nullable Engine engine, AngleUnit unit, boolean allowsNearest) {
    boolean isRefused() {
        return match.isLoss() && !allowsNearest;
    }

    String refusal() {
        Code code = match.code();
        return code.system() + " cannot hold the result for " + input + "; the nearest is " + code.toText() + " ("
                + shortfall() + "), which --allow nearest gives";
    }

    private String shortfall() {
        String off = Decimals.fixed(match.error().degrees(), 3) + "° off";
        return switch (match.quality()) {
            case EXACT -> "";
            case PLACED -> "on the right support, its spin " + off;
            case NEAREST -> off;
            case MIRROR_LOST -> "left and right exchanged" + (match.error().degrees() == 0 ? "" : ", " + off);
        };
    }

    void print(Map<String, Object> more, boolean json, PrintWriter out) throws IOException {
        if (json) {
            Map<String, Object> object = toJson();
            object.putAll(more);
            Json.print(out, object);
            return;
        }
        out.println((input == null ? "" : input + " → ") + match.code());
        Map<String, Object> lines = new LinkedHashMap<>(toCells());
        if (!match.code().isMirror()) {
            lines.put("euler", lines.get("euler") + "  (" + convention() + ")");
        }
        lines.putAll(more);
        for (Map.Entry<String, Object> line : lines.entrySet()) {
            if (!line.getValue().equals("")) {
                out.println("  " + Terminal.padded(line.getKey().replace('_', ' '), more.isEmpty() ? 8 : 14)
                        + line.getValue());
            }
        }
    }

    /** In a table, a result that is refused is shown as missing. */
    static void printTable(List<CodeView> views, boolean json, PrintWriter out) throws IOException {
        if (json) {
            Json.print(out, views.stream().map(CodeView::toJson).toList());
            return;
        }
        List<Map<String, String>> rows = new ArrayList<>();
        Map<String, Integer> widths = new LinkedHashMap<>();
        for (CodeView view : views) {
            Map<String, String> row = view.toRow();
            row.forEach((name, cell) -> widths.merge(name, cell.length(), Math::max));
            rows.add(row);
        }
        widths.values().removeIf(width -> width == 0);
        Map<String, String> header = new LinkedHashMap<>();
        widths.keySet().forEach(name -> header.put(name, name));
        rows.add(0, header);
        for (Map<String, String> row : rows) {
            StringBuilder line = new StringBuilder();
            widths.forEach((name, width) ->
                    line.append(Terminal.padded(row.getOrDefault(name, ""), Math.max(width, name.length()) + 2)));
            out.println(line.toString().stripTrailing());
        }
        out.println("euler: " + views.get(0).convention());
    }

    private Map<String, String> toRow() {
        Map<String, String> row = new LinkedHashMap<>();
        row.put("from", input == null ? "" : input.toText());
        row.put(
                match.code().system().toString(),
                isRefused() ? "none" : match.code().toText());
        toCells().forEach((name, cell) -> row.put(name, isRefused() ? "" : cell));
        return row;
    }

    private Map<String, String> toCells() {
        Code code = match.code();
        List<String> rows = new ArrayList<>();
        for (List<Number> row : SpaceJson.of(code.toMatrix())) {
            rows.add(number(row.get(0)) + " " + number(row.get(1)) + " " + number(row.get(2)));
        }
        List<String> angles = new ArrayList<>();
        for (Map.Entry<String, Number> angle : angles().entrySet()) {
            angles.add(angle.getKey() + " " + number(angle.getValue()));
        }
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("label", code.label().equals(code.toText()) ? "" : code.label());
        cells.put("top", top());
        cells.put("front", code.facing());
        cells.put("matrix", String.join(" / ", rows));
        cells.put("euler", code.isMirror() ? "none: it mirrors" : String.join(", ", angles));
        cells.put("inexact", shortfall());
        return cells;
    }

    private Map<String, Object> toJson() {
        Code code = match.code();
        Map<String, Object> object = new LinkedHashMap<>();
        if (input != null) {
            object.put("input", new TreeMap<>(Map.of("system", input.system(), "value", valueOf(input))));
        }
        object.put("system", code.system());
        object.put(
                "verdict", match.isLoss() ? "nearest" : match.quality().name().toLowerCase(Locale.ROOT));
        if (!isRefused()) {
            object.put("value", valueOf(code));
            object.put("error", match.error().degrees());
            object.put("label", code.label());
            object.put("top", top());
            object.put("front", code.facing());
            object.put("ceiling", code.isOnCeiling());
            object.put("mirrors", code.isMirror());
            object.put("matrix", SpaceJson.of(code.toMatrix()));
        }
        if (!isRefused() && !code.isMirror()) {
            object.put("euler", angles());
            object.put("engine", angleEngine());
        }
        return object;
    }

    private static Object valueOf(Code code) {
        return code.label().equals(code.toText()) ? code.toText() : code.value();
    }

    private String top() {
        return match.code().system().compass().nameOf(match.code().top());
    }

    private Engine angleEngine() {
        return engine != null ? engine : match.code().system().engine();
    }

    private Map<String, Number> angles() {
        Code code = match.code();
        if (code.isMirror()) {
            return Map.of();
        }
        Vec3 degrees = engine == null ? code.angles() : code.anglesIn(engine);
        return SpaceJson.angles(degrees.times(unit.of(Angle.ofDegrees(1))), angleEngine());
    }

    private String convention() {
        return unit + " as in " + angleEngine() + ", " + angleEngine().euler().toFormula();
    }

    private static String number(Number number) {
        return Decimals.fixed(number.doubleValue(), 6);
    }
}
