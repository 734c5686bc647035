package dev.thisway.build.luanti;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.nodes.KnownNode;
import dev.thisway.build.luanti.nodes.Lookalikes;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.build.spi.Listing;
import dev.thisway.build.spi.Tally;
import dev.thisway.luanti.Param2Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks a name up in the user's dumps, one game's table and the user's assumptions, and last goes by its form. */
final class NodeCatalog {
    private final Game game;
    private final List<NodeTable> tables = new ArrayList<>();
    private final List<Assumption> assumptions;
    private final Map<String, Optional<KnownNode>> listed = new HashMap<>();
    private final Map<String, Optional<KnownNode>> unlisted = new HashMap<>();
    private final List<String> guessed = new ArrayList<>();
    private final Collection<String> names;
    private @Nullable Lookalikes lookalikes;

    private NodeCatalog(Game game, Collection<String> names, List<BuildOption> options) {
        this.game = game;
        this.names = names;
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
            NodeCatalog catalog = new NodeCatalog(game, names, options);
            long misfit = catalog.misfit();
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                best.clear();
            }
            if (misfit == leastMisfit) {
                best.add(catalog);
            }
            if (misfit == 0 && catalog.rulesOutOtherGames()) {
                break;
            }
        }
        return best;
    }

    /**
     * Counts the names that no table has first, and then those that cannot be told at all. The other games also accept
     * some of Minetest Game's names as aliases, for importing its builds; a build that has those is Minetest Game's.
     */
    private long misfit() {
        long weight = names.size() + 1L;
        long misfit = 0;
        for (String name : names) {
            if (inTables(name).isEmpty()) {
                misfit += weight * weight + (find(name).isEmpty() ? weight : 0);
            } else if (!game.table().registers(name)
                    && Game.MINETEST_GAME.table().registers(name)) {
                misfit++;
            }
        }
        return misfit;
    }

    /** Only Minetest Game has the mod "default". Knowing that spares a small build a fifth of its time. */
    private boolean rulesOutOtherGames() {
        return game == Game.MINETEST_GAME
                && names.stream()
                        .anyMatch(name ->
                                name.startsWith("default:") && game.table().registers(name));
    }

    Game game() {
        return game;
    }

    Optional<KnownNode> find(String name) {
        Optional<KnownNode> known = inTables(name);
        return known.isPresent() ? known : unlisted.computeIfAbsent(name, this::assumeOrGuess);
    }

    void noteLookalikes(Tally tally) {
        if (!guessed.isEmpty()) {
            tally.note("told by the form of the name alone: " + Listing.of(guessed, 1));
        }
    }

    private Optional<KnownNode> inTables(String name) {
        Optional<KnownNode> known = listed.get(name);
        if (known == null) {
            known = Optional.empty();
            for (NodeTable table : tables) {
                known = known.isPresent() ? known : table.find(name);
            }
            listed.put(name, known);
        }
        return known;
    }

    private Optional<KnownNode> assumeOrGuess(String name) {
        for (Assumption assumption : assumptions) {
            if (assumption.matches(name)) {
                return Optional.of(KnownNode.assumed(name, typeOf(assumption)));
            }
        }
        // A dump has every node of its world, so a name that it lacks is none of that world's stairs or doors.
        if (game != Game.MINETEST_GAME || tables.size() > 1) {
            return Optional.empty();
        }
        if (lookalikes == null) {
            lookalikes = new Lookalikes(names);
        }
        Optional<KnownNode> known = game.table().findLookalike(name, lookalikes);
        known.ifPresent(node -> guessed.add(name));
        return known;
    }

    static Param2Type typeOf(Assumption assumption) {
        return Param2Type.parse(assumption.value())
                .orElseThrow(() -> new UsageException("cannot assume '" + assumption.value()
                        + "' for a Luanti node; expected a paramtype2, one of " + List.of(Param2Type.values())));
    }
}
