package dev.thisway.build.minecraft.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.snbt.SnbtPrinter;
import dev.thisway.build.minecraft.snbt.SnbtReader;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A small world that a test makes from tags in text, and reads again after a turn. */
record MadeWorld(Path folder) {
    static final Moves CW = Moves.cw(Axis.Y);
    static final Moves MIRROR_X = Moves.mirror(Axis.X);

    static MadeWorld at(Path folder) throws IOException {
        return new MadeWorld(folder).data("level.dat", "{Data:{DataVersion:3955,SpawnX:1,SpawnY:64,SpawnZ:2}}");
    }

    static Compound tags(String text) {
        return (Compound) SnbtReader.parse(text).tag();
    }

    /** Returns tags as they are printed, so that two spellings compare alike. */
    static String text(Object tag) {
        return SnbtPrinter.print(
                tag instanceof String written ? SnbtReader.parse(written).tag() : tag);
    }

    static byte[] plain(Compound tags) {
        return new NbtFile("", tags, Packing.NONE).toBytes();
    }

    static byte[] zlib(Compound tags) {
        return new NbtFile("", tags, Packing.ZLIB).toBytes();
    }

    /** Returns a finished chunk of 1.21 with further tags. */
    static Compound finished(int x, int z, String more) {
        return tags("{DataVersion:3955,xPos:%d,zPos:%d,Status:\"minecraft:full\",%s}".formatted(x, z, more));
    }

    MadeWorld file(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), bytes);
        return this;
    }

    MadeWorld file(String name, String text) throws IOException {
        return file(name, text.getBytes(UTF_8));
    }

    MadeWorld data(String name, String text) throws IOException {
        return data(name, tags(text));
    }

    MadeWorld data(String name, Compound tags) throws IOException {
        return file(name, new NbtFile("", tags, Packing.GZIP).toBytes());
    }

    MadeWorld chunk(String regions, int x, int z, Compound tags) throws IOException {
        return chunk(regions, x, z, 2, zlib(tags));
    }

    /** Adds a chunk at the end of its region, with its slot plus 7 for its time. The last sector stays short. */
    MadeWorld chunk(String regions, int x, int z, int method, byte[] packed) throws IOException {
        String name = regions + "/r." + Math.floorDiv(x, 32) + "." + Math.floorDiv(z, 32) + ".mca";
        byte[] old = Files.exists(folder.resolve(name)) ? Files.readAllBytes(folder.resolve(name)) : new byte[8192];
        int sector = (old.length + 4095) / 4096;
        int slot = Math.floorMod(x, 32) + 32 * Math.floorMod(z, 32);
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(old, 4096 * sector + 5 + packed.length));
        bytes.putInt(4 * slot, sector << 8 | (packed.length + 4100) / 4096).putInt(4096 + 4 * slot, slot + 7);
        bytes.position(4096 * sector)
                .putInt(packed.length + 1)
                .put((byte) method)
                .put(packed);
        return file(name, bytes.array());
    }

    TurnedBuild turn(Moves moves, BuildOption... options) throws IOException {
        return Builds.open(folder, options).turn(moves);
    }

    /** Writes the result beside this world, and allows no loss. */
    MadeWorld turned(Moves moves, BuildOption... options) throws IOException {
        return allowing("", moves, options);
    }

    MadeWorld allowing(String losses, Moves moves, BuildOption... options) throws IOException {
        Path target = folder.resolveSibling(folder.getFileName() + "-t");
        turn(moves, options).allow(losses).overwrite(target);
        return new MadeWorld(target);
    }

    List<String> losses(Moves moves, BuildOption... options) throws IOException {
        return turn(moves, options).report().losses().stream()
                .map(loss -> loss.cause().id() + " " + loss.subject())
                .toList();
    }

    Optional<Compound> find(String regions, int x, int z) throws IOException {
        try (ChunkCodec codec = new ChunkCodec();
                RegionFolder chunks = new RegionFolder(folder.resolve(regions), codec)) {
            return chunks.peek(new ChunkPos(x, z)).map(Terrain::root);
        }
    }

    Compound read(String regions, int x, int z) throws IOException {
        return find(regions, x, z).orElseThrow();
    }

    Compound read(String name) throws IOException {
        return NbtFile.read(folder.resolve(name)).root();
    }

    byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name));
    }

    /** Returns every file's bytes by its name. */
    Map<String, ByteBuffer> contents() throws IOException {
        Map<String, ByteBuffer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    static List<Orientation> upright() {
        return Orientation.all().stream()
                .filter(turn -> turn.keeps(Direction.POS_Y))
                .toList();
    }

    /** Turns a block about the corner by way of its middle, which is not how the product does it. */
    static Cell imageOf(Cell block, Orientation turn) {
        Cell doubled = turn.apply(new Cell(2 * block.x() + 1, block.y(), 2 * block.z() + 1));
        return new Cell(doubled.x() >> 1, block.y(), doubled.z() >> 1);
    }
}
