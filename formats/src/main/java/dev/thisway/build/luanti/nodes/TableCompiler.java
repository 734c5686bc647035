package dev.thisway.build.luanti.nodes;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.luanti.nodes.KnownNode.Twin;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Makes the text of a {@link NodeTable} from dumps: the bundled tables, and a user's own. */
public final class TableCompiler {
    /** Raise this when the code makes other tables than before. */
    private static final int EDITION = 8;

    private record Version(List<Twin> family, NodeKind kind, boolean ignoresParam2) {}

    private final Rules rules = new Rules();
    private final Map<String, List<Version>> nodes = new TreeMap<>();
    private final SortedMap<String, Set<String>> aliases = new TreeMap<>();

    /** The names to which later dumps add nothing. */
    private final Set<String> settled = new LinkedHashSet<>();

    private final Set<String> retired = new LinkedHashSet<>();

    /** Returns the table of one world. */
    public static String textOf(Dump dump) {
        TableCompiler compiler = new TableCompiler();
        compiler.add(dump);
        return compiler.texts(name -> "").getOrDefault("", "");
    }

    /** Returns a text that changes whenever a dump would give another table. */
    public static String fingerprint() {
        return EDITION + "-"
                + Integer.toHexString(Bundled.words(Rules.class, "rules.txt").hashCode());
    }

    /** Adds a dump's nodes, each as one more version of its name. */
    public void add(Dump dump) {
        Families.of(dump, rules).forEach((name, family) -> {
            NodeKind kind = family.stream()
                    .filter(member -> member.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .kind();
            boolean isRecoded = settled.contains(name) && isRecoded(name, kind);
            if (isRecoded) {
                // The game saves an alias under its new name, so a file with the old one has the old code.
                aliases.remove(name);
            }
            if (isRecoded || !settled.contains(name) || complements(name, kind)) {
                boolean ignoresParam2 =
                        dump.nodes.containsKey(name) && dump.nodes.get(name).ignoresParam2();
                nodes.computeIfAbsent(name, added -> new ArrayList<>()).add(new Version(family, kind, ignoresParam2));
            }
        });
        dump.aliases.forEach((alias, node) -> {
            if (!settled.contains(alias) && !dump.nodes.containsKey(alias)) {
                aliases.computeIfAbsent(alias, added -> new LinkedHashSet<>()).add(node);
            }
        });
    }

    /** Returns whether all that a name has stood for until now has another code in param2. */
    private boolean isRecoded(String name, NodeKind kind) {
        List<Version> known = versionsOf(name);
        return !known.isEmpty() && known.stream().allMatch(version -> version.kind.isCodedUnlike(kind));
    }

    /** Returns whether one version ignores param2 and the other does not, so that one result can suit both. */
    private boolean complements(String name, NodeKind kind) {
        return versionsOf(name).stream()
                .anyMatch(version -> version.kind.traits.takesAnyParam2() != kind.traits.takesAnyParam2());
    }

    private List<Version> versionsOf(String name) {
        List<Version> known = new ArrayList<>(nodes.getOrDefault(name, List.of()));
        aliases.getOrDefault(name, Set.of()).forEach(target -> known.addAll(nodes.getOrDefault(target, List.of())));
        return known;
    }

    /** Lets later dumps add only names that are new, or that had another code in param2. */
    public void settle() {
        settled.addAll(nodes.keySet());
        settled.addAll(aliases.keySet());
    }

    /** Marks the names that were added since the others were settled as those of earlier releases. */
    public void retireUnsettled() {
        retired.addAll(nodes.keySet());
        retired.addAll(aliases.keySet());
        retired.removeAll(settled);
    }

    /** Forgets the aliases by which a mod removes nodes, since they say nothing about how those turned. */
    public void dropAliasesOfAir() {
        aliases.values().forEach(targets -> targets.remove("air"));
    }

    /** Returns the texts of tables, by the part that a function puts each name in. */
    public SortedMap<String, String> texts(UnaryOperator<String> partOf) {
        SortedMap<String, Rows> parts = new TreeMap<>();
        nodes.forEach((name, versions) -> {
            Rows rows = parts.computeIfAbsent(partOf.apply(name), added -> new Rows());
            boolean someTurn = someVersionTurns(name)
                    || aliases.getOrDefault(name, Set.of()).stream().anyMatch(this::someVersionTurns);
            for (Version version : versions) {
                if (!(someTurn && takesAnyParam2(version))) {
                    rows.add(name, version.family.size() > 1 ? rows.keyOf(version.family) : rows.keyOf(version.kind));
                }
            }
        });
        aliases.forEach((alias, targets) -> {
            for (String target : targets) {
                for (Version version : nodes.getOrDefault(target, List.of())) {
                    Rows rows = parts.computeIfAbsent(partOf.apply(alias), added -> new Rows());
                    // Every stair is also an alias of moreblocks' stair, and must not cost the reading of that table.
                    boolean isCopied = nodes.containsKey(alias) && version.family.size() == 1;
                    rows.add(alias, isCopied ? rows.keyOf(version.kind) : NodeTable.ALIAS + target);
                }
            }
        });
        for (String name : retired) {
            Optional.ofNullable(parts.get(partOf.apply(name))).ifPresent(rows -> rows.append(name, NodeTable.RETIRED));
        }
        SortedMap<String, String> texts = new TreeMap<>();
        parts.forEach((part, rows) -> texts.put(part, rows.text()));
        return texts;
    }

    private boolean someVersionTurns(String name) {
        return nodes.getOrDefault(name, List.of()).stream().anyMatch(version -> version.kind.type != Param2Type.NONE);
    }

    /** Planks that had no param2 before they had a grain are right with whatever the later version needs. */
    private static boolean takesAnyParam2(Version version) {
        NodeKind kind = version.kind;
        return version.ignoresParam2
                && kind.type == Param2Type.NONE
                && !kind.works()
                && kind.shape.and(Symmetry.UPRIGHT).equals(Symmetry.UPRIGHT);
    }

    /** One table's lines. */
    private static final class Rows {
        private final SortedMap<String, Set<String>> words = new TreeMap<>();
        private final Map<String, String> keysByText = new HashMap<>();

        void add(String key, String word) {
            words.computeIfAbsent(key, added -> new LinkedHashSet<>()).add(word);
        }

        void append(String key, String word) {
            if (words.containsKey(key)) {
                add(key, word);
            }
        }

        String keyOf(NodeKind kind) {
            return keyOf(NodeTable.KIND, kind.toText());
        }

        String keyOf(List<Twin> family) {
            List<String> members = new ArrayList<>();
            for (Twin member : family) {
                members.add(member.name() + " " + keyOf(member.kind()) + " "
                        + member.pose().index());
            }
            return keyOf(NodeTable.FAMILY, String.join(" ", members));
        }

        private String keyOf(char mark, String text) {
            String key = keysByText.computeIfAbsent(text, added -> mark + String.valueOf(keysByText.size()));
            add(key, text);
            return key;
        }

        String text() {
            StringBuilder text = new StringBuilder();
            words.forEach((key, row) ->
                    text.append(key).append(' ').append(String.join(" ", row)).append('\n'));
            return text.toString();
        }
    }
}
