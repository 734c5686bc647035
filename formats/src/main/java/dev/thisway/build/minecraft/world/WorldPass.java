package dev.thisway.build.minecraft.world;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Place;
import dev.thisway.build.Watcher;
import dev.thisway.build.io.Workers;
import dev.thisway.build.minecraft.blocks.IdlePoints;
import dev.thisway.build.minecraft.blocks.Resaved;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** One reading of a whole world, which reports on a turn and may write its result. */
record WorldPass(Folders folders, DimensionTurns turns, List<BuildOption> options) {
    void run(Destination destination, Tally tally) throws IOException {
        Safeguards.checkClosed(folders.roots());
        Inventory inventory = Inventory.of(folders);
        destination.makeFolders(inventory);
        reportOnWhole(inventory, tally);

        List<RegionJob> regions = turns.isNone() ? List.of() : RegionJob.allOf(inventory, turns);
        List<FileJob> files =
                inventory.files().stream().map(file -> new FileJob(file, turns)).toList();
        long weight = Stream.concat(regions.stream(), files.stream())
                .mapToLong(PassJob::weight)
                .sum();
        ServerIds serverIds = ServerIds.of(folders, inventory);
        int gameVersion = inventory.gameVersion();
        MapDimensions mapDimensions = new MapDimensions(inventory, serverIds, turns);
        FramedMaps framedMaps = new FramedMaps();
        Resaved resaved = new Resaved();
        IdlePoints idlePoints = new IdlePoints();
        NamedDimensions namedDimensions = new NamedDimensions();
        Callers callers = new Callers();
        AtomicLong dropped = new AtomicLong();
        List<Workbench> benches = new ArrayList<>();
        try {
            while (benches.size() < Workers.CORES) {
                Rules rules = new Rules(turns.orientation(), options, idlePoints);
                benches.add(new Workbench(
                        new ChunkCodec(),
                        rules,
                        turns,
                        destination,
                        serverIds,
                        mapDimensions,
                        framedMaps,
                        resaved,
                        namedDimensions,
                        callers,
                        dropped,
                        gameVersion));
            }
            Crew crew =
                    new Crew(benches, BuildOption.last(options, Watcher.class).orElse(share -> {}), weight);
            crew.run(regions, tally);
            // Files come second, since the chunks tell which maps are framed and which functions their blocks run.
            if (!turns.isNone()) {
                new Survey(benches.get(0), new DataPacks(benches.get(0), tally).commands()).of(inventory);
                resaved.report(tally);
                new FirstWorld(serverIds, turns, tally).report(folders, inventory, framedMaps);
            }
            crew.run(files, tally);
            idlePoints.report(tally);
        } finally {
            benches.forEach(bench -> bench.codec().close());
        }
        Rules.advise(benches.stream().map(Workbench::rules).toList(), tally);
        if (dropped.get() > 0) {
            tally.note("unfinished chunks are left out, for the game to generate again: " + dropped);
        }
        Safeguards.checkUnchanged(folders, inventory);
    }

    private void reportOnWhole(Inventory inventory, Tally tally) throws IOException {
        inventory.links().forEach(link -> tally.add(WorldCauses.LINKS, link.toString(), 1, Place.NOWHERE));
        if (turns.isNone()) {
            return;
        }
        tally.add(WorldCauses.SEED, "the seed", 1, Place.NOWHERE);
        new Portals(inventory, turns, tally).report();
        Set<String> present = inventory.dimensions();
        if (present.contains(Dimensions.END) && turns.of(Dimensions.END).isNone()) {
            tally.note("the End is not turned, since the game fixes its places");
        } else if (present.contains(Dimensions.END)) {
            tally.add(WorldCauses.END, "the End", 1, Place.NOWHERE);
        }
        // From 26.1 a server's further world or a pack's dimension can be an End too.
        for (WorldFile fight : inventory.all(FileKind.DRAGON)) {
            String dimension = fight.dimension();
            if (!Dimensions.VANILLA.contains(dimension) && !turns.of(dimension).isNone()) {
                tally.add(WorldCauses.END, Dimensions.shortName(dimension), 1, Place.NOWHERE);
            }
        }
    }
}
