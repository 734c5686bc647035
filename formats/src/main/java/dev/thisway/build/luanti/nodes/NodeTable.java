package dev.thisway.build.luanti.nodes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.SortedTable;
import dev.thisway.build.luanti.nodes.KnownNode.Twin;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The nodes of one game or world. The table is text with sorted lines, searched where it lies, so that a build with a
 * dozen names does not pay for parsing thousands. A line is a key and words:
 *
 * <pre>
 * %KIND    a {@link NodeKind}
 * &amp;FAMILY  NAME...
 * NAME     %KIND [&amp;FAMILY POSE]
 * ALIAS    = NAME
 * </pre>
 */
public final class NodeTable {
    private static final Map<String, NodeTable> BUNDLED = new ConcurrentHashMap<>();

    private final SortedTable table;
    private final Map<String, NodeKind> kinds = new ConcurrentHashMap<>();

    /** Takes what {@link TableCompiler} made. */
    public NodeTable(String text) {
        this.table = new SortedTable(text);
    }

    public static NodeTable bundled(String game) {
        return BUNDLED.computeIfAbsent(
                game, name -> new NodeTable(new String(Resources.read(name + ".nodes"), ISO_8859_1)));
    }

    /** Finds a node by its name or an alias. */
    public Optional<KnownNode> find(String name) {
        String registered = registeredName(name);
        return registered.isEmpty() ? Optional.empty() : Optional.of(describe(name, registered));
    }

    /** Finds a node that a mod's stair, door or bed would be if it were made of another material. */
    public Optional<KnownNode> findLookalike(String name, Lookalikes lookalikes) {
        return lookalikes.modelsFor(name).stream()
                .filter(this::registers)
                .findFirst()
                .map(model -> describe(name, model));
    }

    /** Returns whether a node has this very name, and not only an alias. */
    public boolean registers(String name) {
        return !name.isEmpty() && registeredName(name).equals(name);
    }

    /** Returns the name itself, the one that it is an alias of, or nothing. */
    private String registeredName(String name) {
        List<String> row = name.startsWith("%") || name.startsWith("&") ? List.of() : row(name);
        return row.isEmpty() ? "" : row.get(0).equals("=") ? row.get(1) : name;
    }

    private KnownNode describe(String name, String registered) {
        List<String> row = row(registered);
        NodeKind kind = kind(row.get(0));
        List<Twin> twins = new ArrayList<>(List.of(new Twin(name, kind, Orientation.IDENTITY)));
        for (String member : row.size() > 1 ? row(row.get(1)) : List.<String>of()) {
            if (!member.equals(registered)) {
                List<String> other = row(member);
                Orientation pose = pose(row).inverse().then(pose(other));
                twins.add(new Twin(spellLike(name, registered, member), kind(other.get(0)), pose));
            }
        }
        return new KnownNode(kind, twins);
    }

    /** Spells a twin as the build spells its node, so that an old name or another material stays what it is. */
    private String spellLike(String name, String registered, String twin) {
        if (name.equals(registered)) {
            return twin;
        }
        int shared = 0;
        while (shared < registered.length() && twin.regionMatches(0, registered, 0, shared + 1)) {
            shared++;
        }
        String ending = registered.substring(shared);
        if (!name.endsWith(ending)) {
            return twin;
        }
        String spelled = name.substring(0, name.length() - ending.length()) + twin.substring(shared);
        boolean isAlias = !registeredName(name).isEmpty();
        return !isAlias || registeredName(spelled).equals(twin) ? spelled : twin;
    }

    private static Orientation pose(List<String> row) {
        return Orientation.all().get(Integer.parseInt(row.get(2)));
    }

    private NodeKind kind(String key) {
        return kinds.computeIfAbsent(key, missing -> NodeKind.parse(row(missing)));
    }

    private List<String> row(String key) {
        return table.row(key);
    }
}
