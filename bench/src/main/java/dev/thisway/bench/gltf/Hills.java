package dev.thisway.bench.gltf;

import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Twenty grids of 264 by 264 vertices, with positions, normals, tangents, texture coordinates and 32-bit indices. */
final class Hills {
    private static final int GRIDS = 20;
    private static final int SIDE = 264;
    private static final int VERTICES = SIDE * SIDE;
    private static final int INDICES = 6 * (SIDE - 1) * (SIDE - 1);

    private final ByteBuffer data =
            ByteBuffer.allocate(GRIDS * (48 * VERTICES + 4 * INDICES)).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    private interface Vertex {
        float[] at(int x, int z);
    }

    private Hills() {}

    static Path write(Path folder) throws IOException {
        Hills hills = new Hills();
        List<String> meshes = new ArrayList<>();
        List<String> nodes = new ArrayList<>();
        List<Integer> roots = new ArrayList<>();
        for (int grid = 0; grid < GRIDS; grid++) {
            meshes.add(hills.addGrid());
            nodes.add("{\"mesh\": %d, \"translation\": [%d, 0, 0]}".formatted(grid, grid * SIDE));
            roots.add(grid);
        }
        Files.write(folder.resolve("hills.bin"), hills.data.array());
        Path text = Files.writeString(folder.resolve("hills.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": %s}], "nodes": %s, "meshes": %s,
                "accessors": %s, "bufferViews": %s, "buffers": [{"uri": "hills.bin", "byteLength": %d}]}
                """.formatted(
                        roots, nodes, meshes, hills.accessors, hills.views, hills.data.limit()));
        Path binary = folder.resolve("hills.glb");
        Builds.open(text).turn(Moves.NONE).write(binary);
        return binary;
    }

    private String addGrid() {
        String bounds = ", \"min\": [0, 0, 0], \"max\": [%d, 6, %d]".formatted(SIDE - 1, SIDE - 1);
        int first = addVertices("VEC3", bounds, (x, z) -> new float[] {(float) x, (float) (x * z % 7), (float) z});
        addVertices("VEC3", "", (x, z) -> new float[] {0, 0.8f, 0.6f});
        addVertices("VEC4", "", (x, z) -> new float[] {1, 0, 0, 1});
        addVertices("VEC2", "", (x, z) -> new float[] {x / (float) SIDE, z / (float) SIDE});
        int start = data.position();
        int[] corners = {0, SIDE, 1, 1, SIDE, SIDE + 1};
        for (int index = 0; index < INDICES; index++) {
            int square = index / corners.length;
            data.putInt(square + square / (SIDE - 1) + corners[index % corners.length]);
        }
        addAccessor(start, "\"componentType\": 5125, \"type\": \"SCALAR\", \"count\": " + INDICES);
        return """
                {"primitives": [{"attributes": {"POSITION": %d, "NORMAL": %d, "TANGENT": %d, "TEXCOORD_0": %d}, "indices": %d}]}
                """.formatted(first, first + 1, first + 2, first + 3, first + 4);
    }

    private int addVertices(String type, String bounds, Vertex vertex) {
        int start = data.position();
        for (int i = 0; i < VERTICES; i++) {
            for (float number : vertex.at(i % SIDE, i / SIDE)) {
                data.putFloat(number);
            }
        }
        return addAccessor(
                start, "\"componentType\": 5126, \"type\": \"" + type + "\", \"count\": " + VERTICES + bounds);
    }

    private int addAccessor(int start, String members) {
        accessors.add("{\"bufferView\": " + views.size() + ", " + members + "}");
        views.add("{\"buffer\": 0, \"byteOffset\": " + start + ", \"byteLength\": " + (data.position() - start) + "}");
        return accessors.size() - 1;
    }
}
