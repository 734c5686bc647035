package dev.thisway.build.minecraft.world;

import dev.thisway.build.Advice;
import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.minecraft.BlockRules;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.IdlePoints;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The rules for each version of the game, for one thread. */
final class Rules {
    record Version(StateTurner states, Palettes palettes) {}

    private record Key(int dataVersion, boolean isRead) {}

    /** A world that has been played for years has chunks of a dozen. */
    private static final int MOST_VERSIONS = 32;

    /** Before 1.16 a memory is the place itself. */
    private static final Assumption OLD_MEMORIES = new Assumption(
            "minecraft:villager", "position minecraft:home.pos minecraft:job_site.pos minecraft:meeting_point.pos");

    private final WorldTurn turn;
    private final RuleBook book;
    private final IdlePoints idlePoints;
    private final Map<Key, Version> versions = new HashMap<>();
    private final Tally advice = new Tally();

    Rules(Orientation turn, List<BuildOption> options, IdlePoints idlePoints) {
        this.idlePoints = idlePoints;
        this.turn = new WorldTurn(turn);
        List<Assumption> rules = new ArrayList<>(BlockRules.in(options));
        rules.add(OLD_MEMORIES);
        this.book = new RuleBook(rules, List.of());
    }

    /** @param isRead whether frames and shelves are taken to be read by a comparator */
    Version of(int dataVersion, boolean isRead) {
        if (versions.size() > MOST_VERSIONS) {
            forget();
        }
        return versions.computeIfAbsent(new Key(dataVersion, isRead), key -> {
            Comparators comparators = isRead ? Comparators.everywhere() : new Comparators(List.of());
            StateTurner states = new StateTurner(turn, book, List.of(), dataVersion, comparators).sharing(idlePoints);
            return new Version(states, new Palettes(states::apply));
        });
    }

    private void forget() {
        versions.values().forEach(version -> version.states.unexplained().adviseIn(advice));
        versions.clear();
    }

    /** Joins the threads' drafts of a rules file into one. */
    static void advise(List<Rules> all, Tally tally) {
        Map<String, String> lines = new TreeMap<>();
        Advice any = null;
        for (Rules rules : all) {
            rules.forget();
            for (Advice each : rules.advice.toReport().advice()) {
                each.lines().forEach(line -> lines.putIfAbsent(line.split(" {3}#", -1)[0], line));
                any = each;
            }
        }
        if (any != null) {
            tally.advise(new Advice(any.text(), any.options(), List.copyOf(lines.values())));
        }
    }
}
