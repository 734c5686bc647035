package dev.thisway.bench.roblox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Rolling smooth terrain, one chunk deep, at about 5 kB a chunk. */
final class Hills {
    private static final int EDGE = 32;
    private static final int ROW = 16;
    private static final int GRASS = 2;
    private static final int CELLS = 4;

    private final ByteArrayOutputStream grid = new ByteArrayOutputStream();
    private final ByteArrayOutputStream collisions = new ByteArrayOutputStream();
    private final int[] lastChunk = new int[3];
    private final int[] lastCell = new int[3];

    /** Takes a multiple of 16 chunks. */
    Hills(int chunks) {
        grid.writeBytes(new byte[] {1, 5});
        for (int chunk = 0; chunk < chunks; chunk++) {
            step(grid, lastChunk, chunk / ROW, 0, chunk % ROW);
            pack(EDGE * (chunk / ROW), EDGE * (chunk % ROW));
        }
        int cells = chunks * CELLS * CELLS * CELLS;
        collisions.writeBytes(
                ByteBuffer.allocate(6).putShort((short) 0x0203).putInt(cells).array());
        for (int cell = 0; cell < cells; cell++) {
            int column = cell / (ROW * CELLS);
            step(collisions, lastCell, column / CELLS, column % CELLS, cell % (ROW * CELLS));
        }
        collisions.writeBytes(new byte[2 * Integer.BYTES]);
    }

    void write(Chunks chunks, int id) throws IOException {
        chunks.property(id, "SmoothGrid", 0x01, body -> body.putInt(grid.size()).put(grid.toByteArray()));
        chunks.property(
                id, "PhysicsGrid", 0x01, body -> body.putInt(collisions.size()).put(collisions.toByteArray()));
    }

    private static void step(ByteArrayOutputStream out, int[] last, int... next) {
        for (int i = 0; i < 3 * Integer.BYTES; i++) {
            out.write((next[i % 3] - last[i % 3]) >> (24 - 8 * (i / 3)));
        }
        System.arraycopy(next, 0, last, 0, last.length);
    }

    private void pack(int west, int north) {
        int[] fullness = new int[EDGE * EDGE * EDGE];
        for (int i = 0; i < fullness.length; i++) {
            double height = 16 + 7 * Math.sin((west + i % EDGE) / 9.0) + 7 * Math.cos((north + i / EDGE % EDGE) / 13.0);
            int y = i / (EDGE * EDGE);
            fullness[i] = (int) Math.max(0, Math.min(255, 255 * (height - y)));
        }
        int start = 0;
        while (start < fullness.length) {
            int end = start + 1;
            while (end < Math.min(fullness.length, start + 256) && fullness[end] == fullness[start]) {
                end++;
            }
            boolean isPartial = fullness[start] % 255 != 0;
            grid.write((fullness[start] == 0 ? 0 : GRASS) | (isPartial ? 0x40 : 0) | (end > start + 1 ? 0x80 : 0));
            if (isPartial) {
                grid.write(fullness[start]);
            }
            if (end > start + 1) {
                grid.write(end - start - 1);
            }
            start = end;
        }
    }
}
