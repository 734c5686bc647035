package dev.thisway.build.minecraft;

import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.RailPoints;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Moves;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A Minecraft build, whichever kind of file it came from. */
final class MinecraftBuild implements Build, Drawable {

    private final Path file;
    private final TagStorage storage;
    private final SavedBuild saved;
    private final List<Assumption> rules;
    private final List<Path> packs;
    private final Map<String, Object> extent;
    private final int blockEntities;
    private final int entities;

    MinecraftBuild(Path file, TagStorage storage, SavedBuild saved, List<Assumption> rules, List<Path> packs) {
        this.file = file;
        this.storage = storage;
        this.saved = saved;
        this.rules = rules;
        this.packs = packs;
        // Reading these can find malformed tags, which describing has no way to report.
        this.extent = saved.extent();
        this.blockEntities = saved.blockEntityCount();
        this.entities = saved.entityCount();
    }

    /** Runs work on a file's tags, and names the file if they are malformed. */
    static <T> T guarded(Path file, Supplier<T> work) throws BadInputException {
        try {
            return work.get();
        } catch (MalformedException e) {
            throw new BadInputException(file, NbtFile.readable(String.valueOf(e.getMessage())));
        } catch (ArithmeticException e) {
            throw new BadInputException(file, "a position or size in it lies past the limit of " + Integer.MAX_VALUE);
        }
    }

    SavedBuild saved() {
        return saved;
    }

    @Override
    public Facts describe() {
        Map<String, Long> counts = new HashMap<>();
        for (Blocks<BlockState> blocks : saved.blocks()) {
            blocks.countBy(BlockState::name).forEach((name, count) -> counts.merge(name, count, Long::sum));
        }
        return describe(withExtent(Facts.NONE.with("format", saved.format())), counts, blockEntities, entities);
    }

    /** Adds what a build of any edition holds to the facts about its file. */
    static Facts describe(Facts start, Map<String, Long> counts, int blockEntities, int entities) {
        Map<String, Long> all = Facts.commonestFirst(counts);
        Map<String, Long> modded = new LinkedHashMap<>(all);
        modded.keySet().removeIf(BlockState::isVanilla);
        return start.with("blocks", all)
                .with("modded", modded)
                .with("block entities", blockEntities)
                .with("entities", entities);
    }

    private Facts withExtent(Facts facts) {
        Map<String, Object> values = new LinkedHashMap<>(facts.values());
        values.putAll(extent);
        return new Facts(values);
    }

    @Override
    public TurnedBuild turn(Moves moves) throws BadInputException {
        WorldTurn turn = new WorldTurn(Blocks.orientationOf(moves, Sides.COMPASS));
        return guarded(file, () -> {
            Tally tally = new Tally();
            SavedBuild turned = saved;
            if (turn.isIdentity()) {
                saved.blocks().forEach(blocks -> tally.addExact(blocks.layout().cellCount()));
                tally.addExact(entities);
            } else {
                StateTurner states = turnerFor(turn);
                turned = saved.turned(new BuildTurn(states, tally));
                RailPoints.check(states, tally);
                states.reportResaved(tally);
                states.reportFunctions(tally);
                states.unexplained().adviseIn(tally);
            }
            MinecraftBuild result = new MinecraftBuild(file, storage, turned, rules, packs);
            Facts summary = result.withExtent(Facts.ofTurn(turn.orientation(), Sides.COMPASS));
            Provenance provenance = new Provenance(new MinecraftFormat().endings(), FileNames.extension(file));
            return TurnResult.of(result, summary, tally.toReport(), provenance, result::encode);
        });
    }

    @Override
    public Appearance appearance(Moves moves) throws BadInputException {
        WorldTurn turn = new WorldTurn(Blocks.orientationOf(moves, Sides.COMPASS));
        return guarded(file, () -> BlockLooks.of(saved, turnerFor(turn)));
    }

    private StateTurner turnerFor(WorldTurn turn) {
        List<BlockState> states = saved.states();
        RuleBook book =
                new RuleBook(rules, states.stream().map(BlockState::name).toList());
        return StateTurner.ofFlattened(turn, book, states, saved.dataVersion(), new Comparators(saved.parts()))
                .findingFunctions(file, packs);
    }

    private OutputFiles encode(Path target, Tally tally) throws BadInputException {
        // A name that ends as the input's did asks for nothing, even if that ending was the wrong one.
        boolean renamed = !FileNames.extension(target).equals(FileNames.extension(file));
        return guarded(
                file,
                () -> (renamed ? FormatConversion.of(saved, target, tally) : Optional.<OutputFiles>empty())
                        .orElseGet(() -> storage.encode(saved, target)));
    }
}
