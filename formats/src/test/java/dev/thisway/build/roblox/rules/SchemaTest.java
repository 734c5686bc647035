package dev.thisway.build.roblox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.roblox.contents.Schema;
import dev.thisway.build.roblox.xml.XmlReader;
import dev.thisway.rig.SidedNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Walks rbx-dom's reflection database, as {@code schema.txt} has it, for anything spatial that nothing accounts for. */
class SchemaTest {
    /** A move looks for these in every file, by the instance's own class. */
    private static final Set<String> LOOKED_FOR = Set.of("Vector3", "CFrame", "OptionalCFrame", "Ray");

    private static final Set<String> ALSO_SPATIAL =
            Set.of("Vector2", "Vector3int16", "Faces", "Axes", "BinaryString", "SharedString", "NetAssetRef");

    /** No file holds an instance of these, and each class below them is checked. */
    private static final Set<String> ABSTRACT = Set.of(
            "BaseWrap",
            "BevelMesh",
            "DataModelMesh",
            "FaceInstance",
            "Feature",
            "HandleAdornment",
            "SurfaceGuiBase",
            "SlidingBallConstraint",
            "Constraint");

    private static final Map<String, String> SUPERCLASSES = new TreeMap<>();
    private static final Map<String, List<List<String>>> ROWS = new HashMap<>();

    static {
        String className = "";
        for (List<String> row : Bundled.words(Schema.class, "schema.txt")) {
            if (row.get(0).equals("class")) {
                className = row.get(1);
                SUPERCLASSES.put(className, row.get(2));
            } else if (!row.get(0).equals("default") && !row.contains("unsaved")) {
                ROWS.computeIfAbsent(className, added -> new ArrayList<>()).add(row);
            }
        }
    }

    private static List<String> lineage(String className) {
        List<String> lineage = new ArrayList<>();
        for (String at = className; SUPERCLASSES.containsKey(at); at = SUPERCLASSES.get(at)) {
            lineage.add(at);
        }
        return lineage;
    }

    private static List<List<String>> rowsOf(String className) {
        return lineage(className).stream()
                .flatMap(above -> ROWS.getOrDefault(above, List.of()).stream())
                .toList();
    }

    private static List<String> classes() {
        return SUPERCLASSES.keySet().stream()
                .filter(name -> !ABSTRACT.contains(name))
                .toList();
    }

    /** Tells the family as it is told in a file that has every property. */
    private static ClassFamily familyOf(String className) throws IOException {
        StringBuilder xml = new StringBuilder("<roblox><Item class='" + className + "'><Properties>");
        rowsOf(className).forEach(row -> xml.append("<any name='" + row.get(0) + "'/>"));
        byte[] file = (xml + "</Properties></Item></roblox>").getBytes(UTF_8);
        return ClassFamily.of(XmlReader.read(Path.of(className), file).tables().get(0));
    }

    @Test
    void everySpatialPropertyIsTurnedOrHasAReasonToStay() throws IOException {
        List<String> missing = new ArrayList<>();
        int checked = 0;
        for (String className : classes()) {
            ClassFamily family = familyOf(className);
            Set<String> turned = new HashSet<>();
            PropertyRule.of(className, family).values().forEach(rule -> turned.addAll(rule.names()));
            for (List<String> row : rowsOf(className)) {
                String name = row.get(0);
                boolean isSided = row.contains("sided") || name.matches("(Left|Right)[A-Z].*");
                if (name.equals("modes")
                        || !(isSided || LOOKED_FOR.contains(row.get(1)) || ALSO_SPATIAL.contains(row.get(1)))) {
                    continue;
                }
                List<String> listedAs = LOOKED_FOR.contains(row.get(1)) ? List.of(className) : lineage(className);
                boolean isExplained = listedAs.stream()
                        .map(listed -> Treatment.of(listed, family))
                        .anyMatch(listed -> Treatment.find(listed, name).isPresent()
                                || listed.get(SidedNames.opposite(name)) == Treatment.SIDES);
                if (!turned.contains(name) && !isExplained) {
                    missing.add(className + "." + name);
                }
                checked++;
            }
        }
        assertThat(missing).isEmpty();
        assertThat(checked).isGreaterThan(1000);
    }

    @Test
    void everyModeOfEveryConstraintSaysWhichAxesItNeeds() throws IOException {
        List<String> missing = new ArrayList<>();
        int checked = 0;
        for (String className : classes()) {
            if (familyOf(className) != ClassFamily.CONSTRAINT) {
                continue;
            }
            List<AxisUse.Row> uses = AxisUse.rowsOf(className);
            assertThat(uses).as(className).isNotEmpty();
            for (List<String> row : rowsOf(className)) {
                for (String value : row.subList(2, row.get(0).equals("modes") ? row.size() : 2)) {
                    checked++;
                    if (uses.stream()
                            .noneMatch(use -> use.mode().equals(row.get(1))
                                    && use.values().contains(Integer.valueOf(value)))) {
                        missing.add(className + "." + row.get(1) + " " + value);
                    }
                }
            }
        }
        assertThat(missing).isEmpty();
        assertThat(checked).isGreaterThan(40);
    }

    @Test
    void everyDefaultCanBeRead() {
        int read = 0;
        for (String className : classes()) {
            for (List<String> row : rowsOf(className)) {
                Optional<Schema.Property> property = Schema.property(className, row.get(0));
                if (property.isPresent()
                        && Schema.defaultOf(
                                        className, row.get(0), property.get().type())
                                .isPresent()) {
                    read++;
                }
            }
        }
        assertThat(read).isGreaterThan(10_000);
    }
}
