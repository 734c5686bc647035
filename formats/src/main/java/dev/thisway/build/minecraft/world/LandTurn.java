package dev.thisway.build.minecraft.world;

import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Angle;
import dev.thisway.space.Vec3;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The move of one dimension: an upright orientation about the corner at x = 0, z = 0, and then a level shift. */
final class LandTurn {
    static final LandTurn NONE = new LandTurn(Orientation.IDENTITY, Cell.ORIGIN);

    /** The game's edge. Tools put the maps that they draw beyond it, where nothing need move. */
    static final int EDGE = 30_000_000;

    private static final int BIOMES_A_SIDE = 4;

    private final Orientation orientation;
    private final Cell shift;
    private final BoxTurn blocks;
    private final BoxTurn chunks;
    private final LayerTurn columns;
    private final LayerTurn biomes;

    /** Takes a shift in blocks. It is of whole chunks in any dimension that has chunks. */
    LandTurn(Orientation orientation, Cell shift) {
        this.orientation = orientation;
        this.shift = shift;
        // Cell zero lies east and south of the corner, so on a reversed axis it becomes cell -1.
        Cell diagonal = orientation.apply(new Cell(1, 0, 1));
        Cell firstCell = new Cell(Math.min(diagonal.x(), 0), 0, Math.min(diagonal.z(), 0));
        ChunkPos chunkShift = ChunkPos.holding(shift);
        blocks = new BoxTurn(orientation, firstCell.plus(shift));
        chunks = new BoxTurn(orientation, firstCell.plus(new Cell(chunkShift.x(), 0, chunkShift.z())));
        columns = new LayerTurn(orientation, ChunkPos.SIDE);
        biomes = new LayerTurn(orientation, BIOMES_A_SIDE);
    }

    Orientation orientation() {
        return orientation;
    }

    boolean isNone() {
        return isSame(NONE);
    }

    boolean isSame(LandTurn other) {
        return orientation.equals(other.orientation) && shift.equals(other.shift);
    }

    BoxTurn blocks() {
        return blocks;
    }

    /** Returns the turn of the blocks within a chunk. */
    LayerTurn columns() {
        return columns;
    }

    LayerTurn biomes() {
        return biomes;
    }

    Cell apply(Cell block) {
        return blocks.apply(block);
    }

    Vec3 apply(Vec3 point) {
        return blocks.apply(point);
    }

    ChunkPos apply(ChunkPos chunk) {
        Cell image = chunks.apply(new Cell(chunk.x(), 0, chunk.z()));
        return new ChunkPos(image.x(), image.z());
    }

    Cell sourceOf(Cell block) {
        return orientation.inverse().apply(block.minus(blocks.shift()));
    }

    ChunkPos sourceOf(ChunkPos chunk) {
        Cell source = orientation.inverse().apply(new Cell(chunk.x(), 0, chunk.z()).minus(chunks.shift()));
        return new ChunkPos(source.x(), source.z());
    }

    /** Turns a heading in degrees into the range of -180 to 180, outside which the game refuses a spawn point. */
    double applyToYaw(double yaw) {
        if (isNone() || !Double.isFinite(yaw)) {
            return yaw;
        }
        return Angle.ofDegrees(new WorldTurn(orientation).applyToYaw(yaw, 90))
                .wrapped()
                .degrees();
    }

    /** Turns the block position under a key, if there is one. */
    Compound turnBlock(Compound owner, String key) {
        return owner.has(key) ? Coordinates.withCell(owner, key, apply(Coordinates.requireCell(owner, key))) : owner;
    }

    /** Turns the block whose x and z lie under two keys, if they are there. */
    Compound turnBlock(Compound owner, String x, String z) {
        return turnPair(owner, x, z, pair -> Vec3.from(apply(Coordinates.cellOf(pair))));
    }

    Compound turnPoint(Compound owner, String x, String z) {
        return turnPair(owner, x, z, this::apply);
    }

    Compound turnChunk(Compound owner, String x, String z) {
        return turnPair(owner, x, z, pair -> Vec3.from(chunks.apply(Coordinates.cellOf(pair))));
    }

    private static Compound turnPair(Compound owner, String x, String z, UnaryOperator<Vec3> change) {
        if (!(owner.get(x) instanceof Number east && owner.get(z) instanceof Number south)) {
            return owner;
        }
        Vec3 image = change.apply(new Vec3(east.doubleValue(), 0, south.doubleValue()));
        return owner.withNumber(x, image.x()).withNumber(z, image.z());
    }

    /** Turns a chunk's number that is stored as two ints. */
    int[] turnChunk(int[] pair) {
        if (pair.length != 2) {
            throw new MalformedException("expected two numbers for a chunk, found " + pair.length);
        }
        ChunkPos image = apply(new ChunkPos(pair[0], pair[1]));
        return new int[] {image.x(), image.z()};
    }

    /** Turns chunks' numbers that are stored as a long each. */
    long[] turnChunks(long[] packed) {
        long[] turned = new long[packed.length];
        Arrays.setAll(turned, i -> apply(ChunkPos.unpack(packed[i])).pack());
        return turned;
    }

    Compound turnYaw(Compound owner, String key) {
        return owner.get(key) instanceof Number yaw ? owner.withNumber(key, applyToYaw(yaw.doubleValue())) : owner;
    }
}
