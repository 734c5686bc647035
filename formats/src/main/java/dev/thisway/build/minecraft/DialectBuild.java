package dev.thisway.build.minecraft;

import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.Cause;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.look.Look;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.DrawnPoses;
import dev.thisway.build.minecraft.blocks.RailPoints;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.dialect.DialectBlocks;
import dev.thisway.build.minecraft.dialect.DialectFile;
import dev.thisway.build.minecraft.dialect.StateDialect;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Moves;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A build of Bedrock Edition, or of Java Edition before 1.13. */
final class DialectBuild implements Build, Drawable {
    private final Path file;
    private final NbtFile nbt;
    private final DialectFile saved;
    private final List<Assumption> rules;
    private final int blockEntities;
    private final List<Entity> entities;

    /** @param nbt gives the root's name, the compression and the order of bytes */
    DialectBuild(Path file, NbtFile nbt, DialectFile saved, List<Assumption> rules) {
        this.file = file;
        this.nbt = nbt.withRoot(Compound.EMPTY);
        this.saved = saved;
        this.rules = rules;
        // Reading these can find malformed tags, which describing has no way to report.
        this.blockEntities = saved.blockEntityCount();
        this.entities = saved.entities();
    }

    @Override
    public Facts describe() {
        Map<String, Long> counts = new HashMap<>();
        for (DialectFile.Part part : saved.parts()) {
            part.blocks().names().countBy(name -> name).forEach((name, count) -> counts.merge(name, count, Long::sum));
        }
        return MinecraftBuild.describe(
                withExtent(Facts.NONE.with("format", saved.format())), counts, blockEntities, entities.size());
    }

    private Facts withExtent(Facts facts) {
        Facts longer = facts;
        for (Map.Entry<String, Object> fact : saved.extent().entrySet()) {
            longer = longer.with(fact.getKey(), fact.getValue());
        }
        return longer;
    }

    @Override
    public TurnedBuild turn(Moves moves) throws BadInputException {
        WorldTurn turn = new WorldTurn(Blocks.orientationOf(moves, Sides.COMPASS));
        return MinecraftBuild.guarded(file, () -> {
            Tally tally = new Tally();
            DialectBuild result = this;
            if (turn.isIdentity()) {
                saved.parts()
                        .forEach(part ->
                                tally.addExact(part.blocks().blocks().layout().cellCount()));
                tally.addExact(entities.size());
            } else {
                StateTurner states = turnerFor(turn);
                result = new DialectBuild(file, nbt, saved.turned(states, tally), rules);
                RailPoints.check(states, tally);
                states.unexplained().adviseIn(tally);
            }
            Facts summary = result.withExtent(Facts.ofTurn(turn.orientation(), Sides.COMPASS));
            Provenance provenance = new Provenance(OldConversion.endingsFor(saved), FileNames.extension(file));
            return TurnResult.of(result, summary, tally.toReport(), provenance, result::encode);
        });
    }

    private StateTurner turnerFor(WorldTurn turn) {
        List<Comparators.Part> parts = new ArrayList<>();
        List<BlockState> states = new ArrayList<>();
        for (DialectFile.Part part : saved.parts()) {
            Blocks<BlockState> decoded = part.blocks().decoded();
            parts.add(new Comparators.Part(decoded, part.lowest()));
            states.addAll(decoded.palette());
        }
        RuleBook book =
                new RuleBook(rules, states.stream().map(BlockState::name).toList());
        return new StateTurner(turn, book, states, 0, new Comparators(parts));
    }

    @Override
    public Appearance appearance(Moves moves) throws BadInputException {
        WorldTurn turn = new WorldTurn(Blocks.orientationOf(moves, Sides.COMPASS));
        return MinecraftBuild.guarded(file, () -> {
            StateTurner states = turnerFor(turn);
            DrawnPoses poses = new DrawnPoses(states.rules());
            List<Look> looks = new ArrayList<>();
            List<Appearance.Region> regions = new ArrayList<>();
            for (DialectFile.Part part : saved.parts()) {
                regions.add(new Appearance.Region(addLooks(part.blocks(), states, poses, looks), part.lowest()));
            }
            return new Appearance(Sides.COMPASS, looks, regions, List.of()).withMarkers(BlockLooks.markersOf(entities));
        });
    }

    private static <S> Blocks<S> addLooks(
            DialectBlocks<S> part, StateTurner states, DrawnPoses poses, List<Look> looks) {
        // One stray index pads a palette with thousands of copies of air.
        Map<S, Look> known = new HashMap<>();
        for (S state : part.blocks().palette()) {
            looks.add(known.computeIfAbsent(state, unused -> lookOf(state, part.dialect(), states, poses)));
        }
        return part.blocks();
    }

    private static <S> Look lookOf(S state, StateDialect<S> dialect, StateTurner states, DrawnPoses poses) {
        Look look = BlockLooks.lookOf(dialect.decode(state).state(), poses);
        Cause cause =
                states.turn().isIdentity() ? null : dialect.turn(state, states).cause();
        return new Look(
                dialect.nameOf(state), look.state(), look.colour(), look.body(), look.marking(), look.arm(), cause);
    }

    private OutputFiles encode(Path target, Tally tally) throws BadInputException {
        // A name that ends as the input's did asks for nothing, even if that ending was the wrong one.
        boolean isRenamed = !FileNames.extension(target).equals(FileNames.extension(file));
        Optional<OutputFiles> converted = isRenamed
                ? MinecraftBuild.guarded(file, () -> OldConversion.of(saved, target, tally))
                : Optional.empty();
        return converted.orElseGet(
                () -> OutputFiles.of(target, out -> nbt.withRoot(saved.toRoot()).writeTo(out)));
    }
}
