package dev.thisway.build.minecraft.world;

import dev.thisway.build.Advice;
import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Finding;
import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.BlockRules;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.RailPoints;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.commands.Runner;
import dev.thisway.build.minecraft.entities.BlockEntityTurner;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.EntityTurner;
import dev.thisway.build.minecraft.entities.LooseData;
import dev.thisway.build.minecraft.entities.Origin;
import dev.thisway.build.minecraft.entities.Site;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The rules that schematics use, applied within one chunk or file of a world. All calls to them are here. */
final class Turners {
    private static final String COMMAND = "Command";

    /** Reaches past every region that a world can have. */
    private static final int REACH = 1 << 27;

    private static final Box EVERYWHERE = Box.spanning(new Cell(-REACH, -REACH, -REACH), new Cell(REACH, REACH, REACH));

    private final LandTurn turn;
    private final DimensionTurns turns;
    private final Tally tally;
    private final FramedMaps framedMaps;
    private final Version version;
    private final Site site;
    private final NamedPlaces namedPlaces;

    private record Version(StateTurner states, Palettes palettes) {}

    /** The rules for each version of the game, for one thread. */
    static final class Rules {
        /** A world that has been played for years has chunks of a dozen. */
        private static final int MOST_VERSIONS = 32;

        /** Before 1.16 a memory is the place itself. */
        private static final Assumption OLD_MEMORIES = new Assumption(
                "minecraft:villager", "position minecraft:home.pos minecraft:job_site.pos minecraft:meeting_point.pos");

        private final WorldTurn turn;
        private final RuleBook book;
        private final Map<Integer, Version> versions = new HashMap<>();
        private final Tally advice = new Tally();

        Rules(Orientation turn, List<BuildOption> options) {
            this.turn = new WorldTurn(turn);
            List<Assumption> rules = new ArrayList<>(BlockRules.in(options));
            rules.add(OLD_MEMORIES);
            this.book = new RuleBook(rules, List.of());
        }

        private Version of(int dataVersion) {
            if (versions.size() > MOST_VERSIONS) {
                forget();
            }
            return versions.computeIfAbsent(dataVersion, number -> {
                // A frame and its comparator may lie in different files, so any frame or shelf is taken to be read.
                StateTurner states = new StateTurner(turn, book, List.of(), number, Comparators.everywhere());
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

    Turners(Workbench bench, LandTurn turn, int dataVersion, Tally tally) {
        this.turn = turn;
        this.tally = tally;
        this.framedMaps = bench.framedMaps();
        this.version = bench.rules().of(dataVersion);
        this.site = siteOf(turn);
        this.turns = bench.turns();
        this.namedPlaces = new NamedPlaces(turn, bench.turns(), bench.serverIds());
    }

    LandTurn turn() {
        return turn;
    }

    Tally tally() {
        return tally;
    }

    FramedMaps framedMaps() {
        return framedMaps;
    }

    Palettes palettes() {
        return version.palettes;
    }

    boolean hasCorrected() {
        return namedPlaces.hasCorrected();
    }

    Compound blockEntity(BlockState block, Compound data, Cell cell) {
        BlockEntityTurner turner = new BlockEntityTurner(version.states, site, tally);
        Compound turned = turnData(data, given -> turner.apply(block, given, cell, turn.apply(cell)));
        return acrossDimensions(block.name(), cell, data, turned);
    }

    /** Turns all but its {@code Pos}, which the caller sets. */
    Compound entity(Entity entity) {
        EntityTurner turner = new EntityTurner(version.states, site, tally);
        Compound turned = turnData(
                entity.data(),
                given -> turner.apply(byItsAnchor(Entity.of(given))).data());
        return acrossDimensions(entity.id(), Coordinates.cellOf(entity.position()), entity.data(), turned);
    }

    private Compound turnData(Compound data, UnaryOperator<Compound> turner) {
        if (turn.isNone()) {
            return data;
        }
        FunctionCall call = FunctionCall.in(data.text(COMMAND));
        return turner.apply(data.update(COMMAND, String.class, command -> call.withStandIn()))
                .update(COMMAND, String.class, call::restoredIn);
    }

    /** The game hangs a painting by its anchor. Old versions saved a position that may disagree with that. */
    private static Entity byItsAnchor(Entity entity) {
        Cell offset = entity.anchorOffset();
        if (offset.equals(Cell.ORIGIN)) {
            return entity;
        }
        Vec3 corner = Vec3.from(entity.anchor().plus(offset));
        return Entity.of(
                entity.data().with("Pos", Coordinates.listLike(entity.data().get("Pos"), corner)));
    }

    private Compound acrossDimensions(String id, Cell cell, Compound before, Compound turned) {
        Compound corrected = namedPlaces.correct(turned);
        if (!namedPlaces.hasCrossingCommand()) {
            if (before.text(COMMAND).contains(" at @") && dependsOnDimension(before.text(COMMAND))) {
                tally.add(WorldCauses.DIMENSIONS, id, 1, Place.of(cell));
            }
            return corrected;
        }
        tally.add(Causes.COMMANDS, id, 1, Place.of(cell));
        return namedPlaces.crosses(before.text(COMMAND)) ? corrected.with(COMMAND, before.text(COMMAND)) : corrected;
    }

    /** Turns a function's command, which is taken to be run by an entity. */
    String command(String command, String subject, Place place) {
        Outcome<String> outcome =
                namedPlaces.crosses(command) ? Outcome.exact(command).with(Causes.COMMANDS) : imageOf(command, turn);
        if (!outcome.causes().contains(Causes.COMMANDS) && dependsOnDimension(command)) {
            outcome = outcome.with(WorldCauses.DIMENSIONS);
        }
        tally.add(outcome.causes(), subject, 1, place);
        return outcome.state();
    }

    private Outcome<String> imageOf(String command, LandTurn move) {
        if (move.isNone()) {
            return Outcome.exact(command);
        }
        FunctionCall call = FunctionCall.in(command);
        Outcome<String> image = LooseData.turnCommand(call.withStandIn(), Runner.ENTITY, version.states, siteOf(move));
        return new Outcome<>(call.restoredIn(image.state()), image.causes());
    }

    /** Tells whether a command would need another image if it ran at an entity in one of the other dimensions. */
    private boolean dependsOnDimension(String command) {
        return turns.otherThan(turn).stream()
                .map(other -> imageOf(command, other))
                .anyMatch(image -> image.causes().contains(Causes.COMMANDS)
                        || !image.state().equals(imageOf(command, turn).state()));
    }

    private static Site siteOf(LandTurn move) {
        return new Site(move.blocks(), EVERYWHERE, Origin.LOCAL, Origin.LOCAL);
    }

    /** Reports a curved rail, in the middle of some blocks, if it is a set of points that would work the other way. */
    void checkPoints(Blocks<BlockState> around, Cell curve) {
        Tally found = new Tally();
        RailPoints.check(around, version.states, found);
        for (Finding finding : found.toReport().findings()) {
            tally.amend(Verdict.EXACT, finding.cause(), finding.subject(), 1, Place.of(curve));
        }
    }
}
