package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Table;
import java.util.Arrays;
import java.util.List;

/** Terrain is never moved, so a move is a loss wherever there is some. */
final class Terrain {
    /** The block terrain of old files. It is not decoded: any data counts. */
    private static final List<String> OLD_GRIDS = List.of("ClusterGrid", "ClusterGridV2", "ClusterGridV3");

    /** Version 1, with chunks of 32 voxels a side. */
    private static final byte[] HEADER = {1, 5};

    private static final int CHUNK_VOXELS = 32 * 32 * 32;
    private static final int CHUNK_POSITION_BYTES = 12;

    /** A run of air: material 0, no occupancy, and a count to follow. */
    private static final byte AIR_RUN = (byte) 0x80;

    private Terrain() {}

    static void report(Scene scene, Scope scope, Findings findings) throws BadInputException {
        for (int terrain : scene.all(Family.TERRAIN)) {
            if (!scope.contains(terrain)) {
                continue;
            }
            Table table = scene.table(terrain);
            if (!isAllAir(table.bytes("SmoothGrid", scene.row(terrain)))) {
                findings.addProperty(RobloxCause.TERRAIN, terrain, "SmoothGrid");
            }
            for (String grid : OLD_GRIDS) {
                if (table.bytes(grid, scene.row(terrain)).length > 0) {
                    findings.addProperty(RobloxCause.TERRAIN, terrain, grid);
                }
            }
        }
    }

    /** Returns false for anything but whole chunks of air, which erasing terrain may leave. */
    private static boolean isAllAir(byte[] grid) {
        int at = Math.min(grid.length, HEADER.length);
        if (!Arrays.equals(grid, 0, at, HEADER, 0, at)) {
            return false;
        }
        while (at < grid.length) {
            at += CHUNK_POSITION_BYTES;
            for (int voxels = 0; voxels < CHUNK_VOXELS; ) {
                if (at < grid.length && grid[at] == 0) {
                    voxels++;
                    at++;
                } else if (at + 1 < grid.length && grid[at] == AIR_RUN && grid[at + 1] != 0) {
                    voxels += (grid[at + 1] & 0xFF) + 1;
                    at += 2;
                } else {
                    return false;
                }
            }
        }
        return true;
    }
}
