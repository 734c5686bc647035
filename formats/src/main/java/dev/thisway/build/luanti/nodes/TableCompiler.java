package dev.thisway.build.luanti.nodes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes the text of a {@link NodeTable} from dumps: the bundled tables, and a user's own. */
public final class TableCompiler {
    private static final List<Orientation> LEAST_DISTURBING_FIRST = Orientation.all().stream()
            .sorted(Comparator.comparingInt(Symmetry::disturbance))
            .toList();

    private final Dump dump = new Dump();
    private final Geometry geometry = new Geometry(dump);
    private final SortedMap<String, String> rows = new TreeMap<>();
    private final Map<String, String> kindKeys = new HashMap<>();
    private final Map<String, List<Family>> familiesByRule = new LinkedHashMap<>();

    /** Nodes that are turned forms of the first of them, each with its pose. */
    private record Family(Definition first, Map<String, Orientation> poses) {}

    private TableCompiler() {}

    /** Writes a table to the first path, from the dumps at the others. */
    public static void main(String[] paths) throws IOException {
        List<Path> all = Stream.of(paths).map(Path::of).toList();
        Files.writeString(all.get(0), compile(all.subList(1, all.size())), ISO_8859_1);
    }

    /** Returns the table for some dumps. Where two define one name, the first counts. */
    public static String compile(List<Path> dumps) throws IOException {
        TableCompiler compiler = new TableCompiler();
        for (Path dump : dumps) {
            compiler.dump.add(dump);
        }
        return compiler.compile();
    }

    private String compile() {
        dump.nodes.keySet().removeIf(name -> !isKey(name));
        dump.nodes.values().forEach(this::addNode);
        int number = 0;
        for (List<Family> families : familiesByRule.values()) {
            for (Family family : families) {
                if (family.poses.size() > 1) {
                    addFamily("&" + number++, family);
                }
            }
        }
        dump.aliases.forEach((alias, node) -> {
            if (isKey(alias) && dump.nodes.containsKey(node)) {
                rows.putIfAbsent(alias, "= " + node);
            }
        });
        StringBuilder text = new StringBuilder();
        rows.forEach((key, words) -> text.append(key).append(' ').append(words).append('\n'));
        return text.toString();
    }

    /** The engine allows no other names for nodes. */
    private static boolean isKey(String name) {
        return name.matches("[\\w:][!-~]*");
    }

    private void addNode(Definition node) {
        Map<Trait, String> traits = Rules.traitsOf(node, dump.nodes.keySet());
        String kind = geometry.kindOf(node, traits).toText();
        String key = kindKeys.computeIfAbsent(kind, added -> "%" + kindKeys.size());
        rows.put(key, kind);
        rows.put(node.name(), key);
        if (traits.containsKey(Trait.FAMILY)) {
            String rule = traits.get(Trait.FAMILY) + " " + node.type();
            join(familiesByRule.computeIfAbsent(rule, added -> new ArrayList<>()), node, traits);
        }
    }

    /** A rule only says which names belong together. Their geometry sorts them into true turns of one another. */
    private void join(List<Family> families, Definition node, Map<Trait, String> traits) {
        Optional<Orientation> given =
                Optional.ofNullable(traits.get(Trait.POSE)).map(Rules::orientation);
        for (Family family : families) {
            Optional<Orientation> pose = given.or(() -> LEAST_DISTURBING_FIRST.stream()
                    .filter(turn -> geometry.mapsOnto(family.first, node, turn, traits))
                    .findFirst());
            if (pose.isPresent()) {
                family.poses.put(node.name(), pose.get());
                return;
            }
        }
        families.add(new Family(node, new LinkedHashMap<>(Map.of(node.name(), given.orElse(Orientation.IDENTITY)))));
    }

    private void addFamily(String key, Family family) {
        rows.put(key, String.join(" ", family.poses.keySet()));
        family.poses.forEach((name, pose) -> rows.merge(name, " " + key + " " + pose.index(), String::concat));
    }
}
