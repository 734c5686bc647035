package dev.thisway.build.minecraft.world;

import dev.thisway.cube.Cell;

/** The number of a chunk, or of a region of 32 by 32 chunks. */
record ChunkPos(int x, int z) {
    /** Blocks along a chunk's side. */
    static final int SIDE = 16;

    /** Chunks along a region's side. */
    static final int REGION_SIDE = 32;

    static final int SLOTS = REGION_SIDE * REGION_SIDE;

    static ChunkPos holding(Cell block) {
        return new ChunkPos(block.x() >> 4, block.z() >> 4);
    }

    static ChunkPos unpack(long packed) {
        return new ChunkPos((int) packed, (int) (packed >> Integer.SIZE));
    }

    long pack() {
        return (long) z << Integer.SIZE | Integer.toUnsignedLong(x);
    }

    ChunkPos region() {
        return new ChunkPos(x >> 5, z >> 5);
    }

    /** Returns a chunk's place in its region's header. */
    int slot() {
        return (x & 31) + REGION_SIDE * (z & 31);
    }

    /** Returns a chunk of this region. */
    ChunkPos chunkAt(int slot) {
        return new ChunkPos(x * REGION_SIDE + slot % REGION_SIDE, z * REGION_SIDE + slot / REGION_SIDE);
    }

    String regionFileName() {
        return "r." + x + "." + z + ".mca";
    }

    /** Names the file for a chunk that is too large for its region. */
    String overflowFileName() {
        return "c." + x + "." + z + ".mcc";
    }

    @Override
    public String toString() {
        return x + "," + z;
    }
}
