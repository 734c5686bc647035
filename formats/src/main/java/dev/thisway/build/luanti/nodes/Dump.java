package dev.thisway.build.luanti.nodes;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.ValueIterator;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.Limits;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Facedir;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The nodes, aliases and meshes of one or more dumps. A dump is a file with one JSON object a line. Aliases and the
 * symmetries of meshes may instead lie beside a {@code nodes.jsonl}, in {@code aliases.csv} and {@code symmetry.csv}.
 */
final class Dump {
    final SortedMap<String, Definition> nodes = new TreeMap<>();
    final SortedMap<String, String> aliases = new TreeMap<>();

    /** By the name of the mesh. */
    final Map<String, Figure.Vertices> meshes = new HashMap<>();

    /** By the name of the node. */
    final Map<String, Symmetry> meshSymmetries = new HashMap<>();

    /** Adds a file, or the one in a folder. What an earlier one said stands. */
    void add(Path path) throws IOException {
        Path measured = path.resolve("nodes.jsonl");
        Path file = !Files.isDirectory(path)
                ? path
                : Files.exists(measured) ? measured : path.resolve("thisway_nodes.jsonl");
        int rows = 0;
        byte[] bytes = Limits.read(file);
        if (bytes.length == 0) {
            throw new BadInputException(file, "the node dump is empty");
        }
        try (ValueIterator<Object> values = JSON.std.anySequenceFrom(bytes)) {
            while (values.hasNextValue()) {
                if (!(values.nextValue() instanceof Map<?, ?> row)) {
                    throw new IllegalArgumentException("expected a JSON object");
                }
                add(row);
                rows++;
            }
        } catch (JsonProcessingException | CharConversionException | IllegalArgumentException e) {
            String why = e instanceof IllegalArgumentException ? e.getMessage() : "expected a whole JSON object";
            throw new BadInputException(file, "not a node dump: in row " + (rows + 1) + ", " + why);
        }
        if (file.endsWith("nodes.jsonl")) {
            readCsv(
                    file.resolveSibling("aliases.csv"),
                    r -> aliases.putIfAbsent(r.getField("alias"), r.getField("node")));
            readCsv(file.resolveSibling("symmetry.csv"), this::addSymmetry);
        }
    }

    private void add(Map<?, ?> row) {
        if (row.get("alias") instanceof String alias && row.get("node") instanceof String node) {
            aliases.putIfAbsent(alias, node);
        } else if (row.containsKey("vertices")) {
            List<?> numbers = Definition.list(row.get("vertices"));
            Set<Cell> points = new HashSet<>();
            for (int i = 0; i + 3 <= numbers.size(); i += 3) {
                points.add(Definition.point(numbers, i, Figure.Vertices.PER_NODE));
            }
            meshes.putIfAbsent(String.valueOf(row.get("mesh")), new Figure.Vertices(points));
        } else {
            Definition node = Definition.from(row);
            nodes.putIfAbsent(node.name(), node);
        }
    }

    /** Bit k of a mask is facedir k, and bit 24 + k is a mirror in x followed by facedir k. */
    private void addSymmetry(NamedCsvRecord row) {
        if (row.getField("shape").equals("mesh") && !row.getField("shape_mask").isEmpty()) {
            long mask = Long.parseLong(row.getField("shape_mask"), 16);
            meshSymmetries.putIfAbsent(row.getField("name"), Symmetry.where(turn -> {
                Orientation rotation =
                        turn.isMirror() ? Orientation.mirror(Axis.X).then(turn) : turn;
                int bit = Facedir.from(rotation).value() + (turn.isMirror() ? 24 : 0);
                return ((mask >> bit) & 1) != 0;
            }));
        }
    }

    private static void readCsv(Path file, Consumer<NamedCsvRecord> row) throws IOException {
        if (Files.exists(file)) {
            try (CsvReader<NamedCsvRecord> reader =
                    CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(file)) {
                reader.forEach(row);
            } catch (CsvParseException | NoSuchElementException | NumberFormatException e) {
                throw new BadInputException(file, "not part of a node dump: " + e.getMessage());
            }
        }
    }
}
