package dev.thisway.build.sevendays;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import dev.thisway.testing.RawPrefab;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures how well the parts of a prefab fit together, from the measured tables and none of the product's rules. */
final class Soundness {
    private static final Pattern OFFSET = Pattern.compile("name=\"\\d+\" value=\"([^\"]*)\"");

    private final List<Shared.Row> matrices = Shared.table("sevendays/rotations.csv");
    private final Map<String, Cell> extents = new HashMap<>();

    /**
     * Each list names blocks, with Left and Right made alike, so that a turn must leave it as it is.
     *
     * @param sleepers for each sleeper block with a tile entity, the volumes that it lies in
     * @param covered the cells of all multi-blocks that stand square to the grid
     * @param obstructed how many of those lie outside the prefab, or hold another block
     */
    record Measures(List<String> sleepers, List<String> hosts, Set<Cell> covered, int obstructed) {}

    Soundness() {
        for (Shared.Row row : Shared.table("sevendays/block-facts.csv")) {
            if (!row.text("MultiBlockDim").isEmpty()) {
                extents.put(
                        (row.text("kind").equals("shape") ? ":" : "") + row.text("name"),
                        cell(row.text("MultiBlockDim")));
            }
        }
    }

    Measures of(Path tts) throws IOException {
        RawPrefab prefab = RawPrefab.read(tts);
        String xml = Files.readString(RawPrefab.beside(tts, ".xml"));
        List<Cell> attached = new ArrayList<>();
        Stream.concat(prefab.tileEntities.stream(), prefab.triggers.stream())
                .forEach(entry -> attached.add(entry.cell()));
        OFFSET.matcher(xml).results().forEach(offset -> attached.add(cell(offset.group(1))));
        List<Cell> starts = cells(xml, "SleeperVolumeStart");
        List<Cell> sizes = cells(xml, "SleeperVolumeSize");
        List<String> sleepers = new ArrayList<>();
        List<String> hosts = new ArrayList<>();
        for (Cell cell : attached) {
            String name = prefab.name(prefab.index(cell)).replace("Left", "Right");
            hosts.add(name);
            for (int i = 0; name.contains("leeper") && i < starts.size(); i++) {
                Cell size = sizes.get(i);
                sleepers.add(name + " " + i + " "
                        + new Box(starts.get(i), new Size(size.x(), size.y(), size.z())).contains(cell));
            }
        }
        return withFootprints(prefab, sleepers, hosts);
    }

    private Measures withFootprints(RawPrefab prefab, List<String> sleepers, List<String> hosts) {
        Set<Cell> covered = new HashSet<>();
        int obstructed = 0;
        for (int i = 0; i < prefab.words.length; i++) {
            String name = prefab.name(i);
            Cell extent = extents.get(name.substring(Math.max(0, name.indexOf(':'))));
            if (extent != null && prefab.rotation(i) < 24 && !name.startsWith("planted")) {
                for (Cell cell : footprint(prefab.cell(i), extent, matrices.get(prefab.rotation(i)))) {
                    boolean isFree = Box.of(prefab.size).contains(cell)
                            && (prefab.index(cell) == i
                                    || prefab.name(prefab.index(cell)).equals("air"));
                    obstructed += covered.add(cell) && isFree ? 0 : 1;
                }
            }
        }
        return new Measures(sleepers, hosts, covered, obstructed);
    }

    private static List<Cell> footprint(Cell anchor, Cell extent, Shared.Row matrix) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < extent.x() * extent.y() * extent.z(); i++) {
            int[] own = {
                i % extent.x() - extent.x() / 2,
                i / extent.x() % extent.y(),
                i / extent.x() / extent.y() - extent.z() / 2
            };
            int[] world = new int[3];
            for (int k = 0; k < 9; k++) {
                world[k / 3] += matrix.integer("m" + k / 3 + k % 3) * own[k % 3];
            }
            cells.add(anchor.plus(new Cell(world[0], world[1], world[2])));
        }
        return cells;
    }

    private static List<Cell> cells(String xml, String property) {
        return Pattern.compile("\"" + property + "\" value=\"([^\"]+)\"")
                .matcher(xml)
                .results()
                .flatMap(list -> Stream.of(list.group(1).split("#", -1)))
                .map(Soundness::cell)
                .toList();
    }

    private static Cell cell(String text) {
        int[] xyz = Stream.of(text.split(",", -1))
                .map(String::strip)
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Cell(xyz[0], xyz[1], xyz[2]);
    }
}
