package dev.thisway.build.luanti;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Report;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.nodes.KnownNode;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.luanti.Param2Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks a name up in the user's dumps, then in one game's table, then among the user's assumptions. */
final class NodeCatalog {
    private final Game game;
    private final List<NodeTable> tables = new ArrayList<>();
    private final List<Assumption> assumptions;
    private final Map<String, Optional<KnownNode>> found = new HashMap<>();
    private final List<String> lookalikes = new ArrayList<>();

    private NodeCatalog(Game game, List<BuildOption> options) {
        this.game = game;
        for (NodeDump dump : BuildOption.all(options, NodeDump.class)) {
            tables.add(dump.table());
        }
        tables.add(game.table());
        assumptions = BuildOption.all(options, Assumption.class);
        assumptions.forEach(NodeCatalog::typeOf);
    }

    /** Returns the chosen game's catalog or, if none is chosen, those of the games that know most of the names. */
    static List<NodeCatalog> fitting(Collection<String> names, List<BuildOption> options) {
        List<NodeCatalog> best = new ArrayList<>();
        long leastMisfit = Long.MAX_VALUE;
        for (Game game : BuildOption.last(options, Game.class).map(List::of).orElse(List.of(Game.values()))) {
            NodeCatalog catalog = new NodeCatalog(game, options);
            long misfit = catalog.misfit(names);
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                best.clear();
            }
            if (misfit == leastMisfit) {
                best.add(catalog);
            }
        }
        return best;
    }

    /**
     * Counts unknown names first. The other games also accept some of Minetest Game's names as aliases, for importing
     * its builds; a build that has those is Minetest Game's.
     */
    private long misfit(Collection<String> names) {
        long misfit = 0;
        for (String name : names) {
            if (inTables(name).isEmpty()) {
                misfit += names.size() + 1;
            } else if (!game.table().registers(name)
                    && Game.MINETEST_GAME.table().registers(name)) {
                misfit++;
            }
        }
        return misfit;
    }

    Game game() {
        return game;
    }

    Optional<KnownNode> find(String name) {
        Optional<KnownNode> known = inTables(name);
        for (Assumption assumption : assumptions) {
            if (known.isEmpty() && assumption.matches(name)) {
                return Optional.of(KnownNode.assumed(name, typeOf(assumption)));
            }
        }
        return known;
    }

    void noteLookalikes(Report.Builder report) {
        if (!lookalikes.isEmpty()) {
            String others = lookalikes.size() == 1 ? "" : " and " + (lookalikes.size() - 1) + " more";
            report.note("told by the form of the name alone: " + lookalikes.get(0) + others);
        }
    }

    private Optional<KnownNode> inTables(String name) {
        Optional<KnownNode> known = found.get(name);
        if (known == null) {
            known = Optional.empty();
            for (NodeTable table : tables) {
                known = known.isPresent() ? known : table.find(name);
            }
            if (known.isEmpty() && game == Game.MINETEST_GAME) {
                known = game.table().findLookalike(name);
                known.ifPresent(node -> lookalikes.add(name));
            }
            found.put(name, known);
        }
        return known;
    }

    private static Param2Type typeOf(Assumption assumption) {
        return Param2Type.parse(assumption.value())
                .orElseThrow(() -> new UsageException("cannot assume '" + assumption.value()
                        + "' for a Luanti node; expected a paramtype2, one of " + List.of(Param2Type.values())));
    }
}
