package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.minecraft.MinecraftProfile;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A saved world. It is streamed: read anew for each report and each result.
 *
 * @param present the dimensions that have regions
 * @param earlier the moves that have been made of it so far
 */
record World(Folders folders, Facts facts, Set<String> present, List<BuildOption> options, Orientation earlier)
        implements Build, Drawable {
    static World open(Path folder, List<BuildOption> options) throws IOException {
        if (Files.exists(folder.resolve("db/CURRENT"))) {
            throw new BadInputException(folder, "it is a world of Bedrock Edition; only Java Edition's are supported");
        }
        Folders folders = Folders.of(folder);
        Safeguards.checkClosed(folders.roots());
        Inventory inventory = Inventory.of(folders);
        Map<String, Long> chunks = new TreeMap<>();
        for (WorldFile file : inventory.terrain()) {
            chunks.merge(
                    Dimensions.shortName(file.dimension()),
                    (long) RegionReader.chunksIn(file).size(),
                    Long::sum);
        }
        Facts facts = Facts.NONE
                .with("format", "Minecraft world")
                .with("folders", folders.roots().stream().map(Path::toString).toList())
                .with("chunks", Facts.commonestFirst(chunks))
                .with(
                        "players",
                        inventory.all(FileKind.PLAYER).stream()
                                .filter(file -> file.name().endsWith(".dat"))
                                .count())
                .with("maps", inventory.all(FileKind.MAP).size())
                .with("functions", inventory.all(FileKind.FUNCTION).size());
        return new World(folders, facts, inventory.dimensions(), options, Orientation.IDENTITY);
    }

    @Override
    public Facts describe() {
        return facts;
    }

    @Override
    public TurnedBuild turn(Moves moves) {
        Orientation turn = Blocks.orientationOf(moves, Sides.COMPASS);
        DimensionTurns turns = new DimensionTurns(earlier.then(turn), options, present);
        WorldPass pass = new WorldPass(folders, turns, options);
        Facts summary = Facts.ofTurn(turn, Sides.COMPASS)
                .with("turned", namesOf(id -> !turns.of(id).isNone()));
        List<String> unturned = namesOf(id -> turns.of(id).isNone());
        return TurnResult.streamed(
                new World(folders, facts, present, options, turns.orientation()),
                unturned.isEmpty() ? summary : summary.with("copied unturned", unturned),
                tally -> pass.run(Destination.NOWHERE, tally),
                Provenance.FOLDER,
                (target, tally) -> encode(pass, target, tally));
    }

    private List<String> namesOf(Predicate<String> test) {
        return present.stream().filter(test).map(Dimensions::shortName).toList();
    }

    private OutputFiles encode(WorldPass pass, Path target, Tally tally) throws IOException {
        List<Path> targets = folders.targetsFor(target);
        Path main = folders.roots().get(0);
        // In a zip a world keeps its name, and goes into another zip.
        if (!target.getFileSystem().provider().getScheme().equals("jar")) {
            String ending = FileNames.extension(target);
            if (ending.equals(".zip") || MinecraftProfile.GAME.endings().contains(ending)) {
                throw new UsageException("a world's folder is written as a folder, and not as " + ending);
            }
            Safeguards.checkApart(folders, Inventory.of(folders), targets);
            Safeguards.checkReplacesItsLike(folders, targets);
            Safeguards.checkClosed(targets);
        }
        String mark = Files.exists(main.resolve(Folders.LEVEL)) ? Folders.LEVEL : "region";
        return OutputFiles.ofFolders(targets, mark, filled -> pass.run(new Destination(filled), tally));
    }

    @Override
    public Appearance appearance(Moves moves) throws BadInputException {
        try {
            return TopView.of(
                    Inventory.of(folders),
                    new DimensionTurns(earlier, options, present).overworld().orientation());
        } catch (BadInputException e) {
            throw e;
        } catch (IOException e) {
            throw Input.unreadable(folders.roots().get(0), e);
        }
    }
}
