package dev.thisway.build.minecraft;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.Facts;
import dev.thisway.build.Place;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.UserRules;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.KeySearch;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Moves;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A Minecraft build, whichever kind of file it came from. */
final class MinecraftBuild implements Build, Drawable {
    /** Where a compass keeps its lodestone, before 1.20.5 and since. */
    private static final KeySearch LODESTONES = new KeySearch("LodestonePos", "minecraft:lodestone_tracker");

    private final Path file;
    private final NbtFile nbt;
    private final SavedBuild saved;
    private final UserRules rules;
    private final Map<String, Object> extent;
    private final int blockEntities;
    private final int entities;

    /** @param nbt gives the root's name and the compression */
    MinecraftBuild(Path file, NbtFile nbt, SavedBuild saved, UserRules rules) {
        this.file = file;
        this.nbt = nbt.withRoot(Compound.EMPTY);
        this.saved = saved;
        this.rules = rules;
        // Reading these can find malformed tags, which describing has no way to report.
        this.extent = saved.extent();
        this.blockEntities = saved.blockEntityCount();
        this.entities = saved.entities().size();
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
        Map<String, Long> all = Facts.commonestFirst(counts);
        Map<String, Long> modded = new LinkedHashMap<>(all);
        modded.keySet().removeIf(BlockState::isVanilla);
        return withExtent(Facts.NONE.with("format", saved.format()))
                .with("blocks", all)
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
                StateTurner states = new StateTurner(turn, rules, saved.states());
                turned = saved.turned(new BuildTurn(states, tally));
                states.unexplained().noteIn(tally);
                tally.add(Causes.ITEMS, "minecraft:compass", LODESTONES.countIn(saved.root()), Place.NOWHERE);
            }
            MinecraftBuild result = new MinecraftBuild(file, nbt, turned, rules);
            Facts summary = result.withExtent(Facts.ofTurn(turn.orientation(), Sides.COMPASS));
            Provenance provenance = Provenance.of(MinecraftProfile.GAME, file);
            return TurnResult.of(result, summary, tally.toReport(), provenance, result::encode);
        });
    }

    @Override
    public Appearance appearance(Moves moves) throws BadInputException {
        WorldTurn turn = new WorldTurn(Blocks.orientationOf(moves, Sides.COMPASS));
        return guarded(file, () -> BlockLooks.of(saved, new StateTurner(turn, rules, saved.states())));
    }

    private OutputFiles encode(Path target, Tally tally) throws BadInputException {
        // A name that ends as the input's did asks for nothing, even if that ending was the wrong one.
        boolean renamed = !FileNames.extension(target).equals(FileNames.extension(file));
        Optional<NbtFile> converted =
                renamed ? guarded(file, () -> FormatConversion.of(saved, target, tally)) : Optional.empty();
        return OutputFiles.of(
                target,
                out -> converted.orElseGet(() -> nbt.withRoot(saved.toRoot())).writeTo(out));
    }
}
