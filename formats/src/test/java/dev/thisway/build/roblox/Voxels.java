package dev.thisway.build.roblox;

import dev.thisway.cube.Cell;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;

/** Terrain for tests, packed and unpacked by code that shares nothing with the product's. */
final class Voxels {
    private static final int CHUNK = 32 * 32 * 32;

    private Voxels() {}

    /** Packs full voxels of some materials, all in the chunk at the origin. */
    static byte[] smooth(Map<Cell, Integer> materials) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[] {1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        int[] voxels = new int[CHUNK];
        materials.forEach((cell, material) -> voxels[cell.x() + 32 * cell.z() + 1024 * cell.y()] = material);
        for (int at = 0; at < CHUNK; at += 256) {
            if (Arrays.stream(voxels, at, at + 256).allMatch(voxel -> voxel == 0)) {
                out.writeBytes(new byte[] {(byte) 0x80, -1});
            } else {
                Arrays.stream(voxels, at, at + 256).forEach(out::write);
            }
        }
        return out.toByteArray();
    }

    /** Returns the voxels that are not air, as material, occupancy and shore water from the lowest byte up. */
    static Map<Cell, Integer> unpack(byte[] grid) {
        Map<Cell, Integer> voxels = new HashMap<>();
        ByteBuffer in = ByteBuffer.wrap(grid).position(2);
        Cell chunk = Cell.ORIGIN;
        while (in.hasRemaining()) {
            chunk = chunk.plus(step(in));
            int index = 0;
            while (index < CHUNK) {
                int flags = in.get() & 0xFF;
                int voxel = (flags & 63) | ((flags & 64) == 0 ? 255 : in.get() & 0xFF) << 8;
                int end = index + 1 + (flags < 128 ? 0 : in.get() & 0xFF);
                voxel |= flags >= 128 && end == index + 1 ? (in.get() & 0xFF) << 16 : 0;
                for (; index < end; index++) {
                    if ((flags & 63) != 0) {
                        voxels.put(
                                new Cell(
                                        32 * chunk.x() + index % 32,
                                        32 * chunk.y() + index / 1024,
                                        32 * chunk.z() + index / 32 % 32),
                                voxel);
                    }
                }
            }
        }
        return voxels;
    }

    private static Cell step(ByteBuffer in) {
        int[] step = new int[3];
        for (int i = 0; i < 12; i++) {
            step[i % 3] = step[i % 3] << 8 | (in.get() & 0xFF);
        }
        return new Cell(step[0], step[1], step[2]);
    }

    /** Returns the cells in any list of a PhysicsGrid. */
    static Set<Cell> collisionCells(byte[] grid) {
        Set<Cell> cells = new HashSet<>();
        ByteBuffer in = ByteBuffer.wrap(grid).position(2);
        while (in.hasRemaining()) {
            Cell cell = Cell.ORIGIN;
            for (int left = in.getInt(); left > 0; left--) {
                cell = cell.plus(step(in));
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Returns a ClusterGridV3 whose only cell is the first of the chunk at the origin. */
    static byte[] blocks(int shape) {
        return HexFormat.of().parseHex("000000000000" + "%02x01".formatted(shape) + "28ff3fff" + "0101" + "11ff3fff");
    }
}
