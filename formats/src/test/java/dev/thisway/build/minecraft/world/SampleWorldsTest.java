package dev.thisway.build.minecraft.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.look.Comparison;
import dev.thisway.build.look.Look;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jglrxavpok.hephaistos.mca.AnvilException;
import org.jglrxavpok.hephaistos.mca.ChunkColumn;
import org.jglrxavpok.hephaistos.mca.ChunkSection;
import org.jglrxavpok.hephaistos.mca.RegionFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns real worlds, and loads the results with Hephaistos, which shares no code with us. */
class SampleWorldsTest {
    private static final List<String> SIDES = List.of("north", "east", "south", "west");
    private static final int CHUNKS_A_REGION = 3;

    @TempDir
    Path scratch;

    /** Copies a sample out of its zip or folder. */
    private MadeWorld sample(String name) throws IOException {
        String[] parts = name.split("!", -1);
        Path source = Shared.path("minecraft/worlds/samples/" + parts[0]);
        MadeWorld copy = new MadeWorld(scratch.resolve("w"));
        try (FileSystem zip = parts.length == 1 ? null : FileSystems.newFileSystem(source)) {
            MadeWorld original = new MadeWorld(zip == null ? source : zip.getPath("/" + parts[1]));
            for (String file : original.contents().keySet()) {
                copy.file(file, original.bytes(file));
            }
        }
        return copy;
    }

    private static ChunkColumn load(MadeWorld world, ChunkPos chunk) throws IOException, AnvilException {
        ChunkPos region = chunk.region();
        File file = world.folder().resolve("region/" + region.regionFileName()).toFile();
        try (RegionFile peer = new RegionFile(new RandomAccessFile(file, "rw"), region.x(), region.z())) {
            return peer.getChunk(chunk.x(), chunk.z());
        }
    }

    /** Returns the finished chunks that have the most states. */
    private static List<ChunkPos> richestChunks(MadeWorld world) throws IOException {
        List<ChunkPos> richest = new ArrayList<>();
        for (WorldFile file : Inventory.of(Folders.of(world.folder())).terrain()) {
            Map<ChunkPos, Integer> states = new LinkedHashMap<>();
            try (ChunkCodec codec = new ChunkCodec();
                    RegionFolder folder = new RegionFolder(file.path().getParent(), codec)) {
                for (ChunkPos place : RegionReader.chunksIn(file)) {
                    folder.peek(place)
                            .filter(Unfinished::isFinished)
                            .ifPresent(chunk -> states.put(
                                    place,
                                    chunk.sections().values().stream()
                                            .mapToInt(section ->
                                                    section.palette().items().size())
                                            .sum()));
                }
            }
            states.keySet().stream()
                    .sorted(Comparator.comparing(states::get).reversed())
                    .limit(CHUNKS_A_REGION)
                    .forEach(richest::add);
        }
        return richest;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "showroom-1.15.2/JAVA_1_15_2.zip!",
                "terrain-1.17.1",
                "outpost-1.20.4",
                "showroom-1.20.5/JAVA_1_20_5.zip!"
            })
    void anotherReaderFindsEachBlockAtItsImage(String name) throws IOException, AnvilException {
        MadeWorld world = sample(name);
        List<ChunkPos> chunks = richestChunks(world);
        assertThat(chunks).isNotEmpty();
        for (Moves moves : List.of(MadeWorld.CW, MadeWorld.MIRROR_X)) {
            Orientation turn = moves.toOrientation(Sides.COMPASS);
            MadeWorld turned = world.turned(moves);
            for (ChunkPos place : chunks) {
                Cell image = MadeWorld.imageOf(new Cell(place.x(), 0, place.z()), turn);
                compare(load(world, place), load(turned, new ChunkPos(image.x(), image.z())), turn);
            }
        }
    }

    private static void compare(ChunkColumn before, ChunkColumn after, Orientation turn) throws AnvilException {
        List<String> wrong = new ArrayList<>();
        for (int y = before.getMinY(); y < before.getMaxY(); y++) {
            for (int column = 0; column < 256; column++) {
                Cell from = new Cell(column % 16, y, column / 16);
                Cell to = MadeWorld.imageOf(from, turn);
                List<Object> expected = factsAt(before, from, turn);
                List<Object> found = factsAt(after, new Cell(to.x() & 15, y, to.z() & 15), Orientation.IDENTITY);
                if (!found.equals(expected)) {
                    wrong.add(from + ": " + found + " for " + expected);
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static List<Object> factsAt(ChunkColumn chunk, Cell cell, Orientation turn) throws AnvilException {
        org.jglrxavpok.hephaistos.mca.BlockState state = chunk.getBlockState(cell.x(), cell.y(), cell.z());
        // The pattern of these has no mirror image, so they get the facing that looks most like it.
        boolean isPattern = state.getName().endsWith("glazed_terracotta");
        String facing = isPattern ? "" : state.getProperties().getOrDefault("facing", "");
        int side = SIDES.indexOf(facing);
        int image = turn.isMirror() ? 4 - side : turn.equals(Orientation.IDENTITY) ? side : side + 1;
        ChunkSection section = chunk.getSection((byte) (cell.y() >> 4));
        int y = cell.y() & 15;
        return List.of(
                state.getName(),
                side < 0 ? facing : SIDES.get(image % 4),
                chunk.getBiome(cell.x(), cell.y(), cell.z()),
                section.getEmpty() || section.getSkyLights().length == 0
                        ? -1
                        : section.getSkyLight(cell.x(), y, cell.z()),
                section.getEmpty() || section.getBlockLights().length == 0
                        ? -1
                        : section.getBlockLight(cell.x(), y, cell.z()),
                chunk.getWorldSurfaceHeightMap().get(cell.x(), cell.z()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "debug-1.13/world.zip!1.13 World",
                "showroom-1.15.2/JAVA_1_15_2.zip!",
                "terrain-1.17.1",
                "outpost-1.20.4",
                "showroom-1.20.5/JAVA_1_20_5.zip!",
                "map-26.1.2/world.zip!GoodPhantom"
            })
    void fourTurnsAndTwoMirrorsGiveBackTheContent(String name) throws IOException {
        MadeWorld world = sample(name);
        // This one is from a snapshot, which had names that no release has.
        String allowed = name.startsWith("debug") ? "guesses" : "";
        MadeWorld turned = world;
        for (int round = 0; round < 4; round++) {
            turned = turned.allowing(allowed, MadeWorld.CW);
        }
        assertThat(Differences.between(world, turned)).isEmpty();
        assertThat(Differences.between(
                        world, world.allowing(allowed, MadeWorld.MIRROR_X).allowing(allowed, MadeWorld.MIRROR_X)))
                .isEmpty();
    }

    @Test
    void thePictureIsAMapThatTurnsWithTheWorld() throws IOException {
        Comparison views = Comparison.of(Builds.open(sample("terrain-1.17.1").folder()), MadeWorld.CW);
        Blocks<?> before = views.before().regions().get(0).blocks();
        Blocks<?> after = views.after().regions().get(0).blocks();
        Size size = before.layout().bounds().size();
        assertThat(after.layout().bounds().size()).isEqualTo(new Size(size.z(), 1, size.x()));
        assertThat(views.before().looks())
                .map(Look::name)
                .contains("minecraft:grass_block")
                .doesNotContain("minecraft:bedrock");
    }
}
