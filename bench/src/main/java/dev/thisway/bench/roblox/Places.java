package dev.thisway.bench.roblox;

import dev.thisway.cube.Orientation;
import dev.thisway.roblox.NormalId;
import dev.thisway.space.Rotation;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Writes a seeded place: models of a hundred parts, of which a tenth are wedges, a tenth corner wedges and a third at
 * odd angles. Each part has a frame, a pivot, a size, two velocities, six surfaces and a few plain properties.
 */
public final class Places {
    private static final String[] CLASSES = {"Part", "WedgePart", "CornerWedgePart"};
    private static final int PER_MODEL = 100;
    private static final int SIZE = 12;

    /** For each part, its frame's 12 numbers and then its size. */
    private final float[][] parts;

    /** Whether a binary place has every property that Studio saves. */
    private boolean isWhole;

    private int terrainChunks;

    /** Returns a place whose parts have the 60 or so properties that Studio saves, with some hills. */
    static Places asStudioSaves(int count, int terrainChunks) {
        Places places = new Places(count);
        places.isWhole = true;
        places.terrainChunks = terrainChunks;
        return places;
    }

    public Places(int count) {
        Random random = new Random(1);
        List<Orientation> square = Orientation.rotations();
        parts = new float[count][SIZE + 3];
        for (int i = 0; i < count; i++) {
            Rotation rotation = i % 3 == 0 ? Rotation.random(random) : Rotation.from(square.get(random.nextInt(24)));
            double[] matrix = rotation.toMatrix().toRowMajor();
            for (int k = 0; k < parts[i].length; k++) {
                parts[i][k] = k < 3
                        ? random.nextFloat(-2000, 2000)
                        : k < SIZE ? (float) matrix[k - 3] : random.nextInt(1, 20);
            }
        }
    }

    private static int classOf(int part) {
        return Math.max(0, part % 10 - 7);
    }

    public void writeXml(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("<roblox version=\"4\">\n<Item class=\"Workspace\" referent=\"W\"><Properties></Properties>\n");
            for (int i = 0; i < parts.length; i++) {
                out.write(
                        i % PER_MODEL == 0
                                ? "<Item class=\"Model\" referent=\"M" + i + "\"><Properties></Properties>\n"
                                : "");
                out.write("<Item class=\"" + CLASSES[classOf(i)] + "\" referent=\"RBX" + i + "\">\n<Properties>\n");
                out.write("\t<bool name=\"Anchored\">true</bool>\n\t<string name=\"Name\">Part" + i + "</string>\n");
                element(out, "CoordinateFrame", "CFrame", Arrays.copyOf(parts[i], SIZE));
                element(out, "CoordinateFrame", "PivotOffset", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
                element(out, "Vector3", "size", Arrays.copyOfRange(parts[i], SIZE, SIZE + 3));
                element(out, "Vector3", "Velocity", 0, 0, 0);
                element(out, "Vector3", "RotVelocity", 0, 0, 0);
                for (NormalId face : NormalId.values()) {
                    out.write("\t<token name=\"" + face + "Surface\">" + surface(i, face) + "</token>\n");
                }
                out.write("</Properties>\n</Item>\n" + (i % PER_MODEL == PER_MODEL - 1 ? "</Item>\n" : ""));
            }
            out.write("</Item>\n</roblox>");
        }
    }

    private static int surface(int part, NormalId face) {
        return part % 31 == face.value() ? 3 : 0;
    }

    private static void element(Writer out, String tag, String name, float... numbers) throws IOException {
        StringBuilder text = new StringBuilder("\t<" + tag + " name=\"" + name + "\">\n");
        for (int k = 0; k < numbers.length; k++) {
            String child = k < 3 ? "XYZ".substring(k, k + 1) : "R" + (k / 3 - 1) + k % 3;
            String number =
                    numbers[k] == (int) numbers[k] ? Integer.toString((int) numbers[k]) : Float.toString(numbers[k]);
            text.append("\t\t<" + child + ">" + number + "</" + child + ">\n");
        }
        out.write(text + "\t</" + tag + ">\n");
    }

    /** Parts have their index as referent. The models follow, then the Workspace and its terrain. */
    public void writeBinary(Path file) throws IOException {
        int workspace = parts.length + parts.length / PER_MODEL;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            Chunks chunks = new Chunks(out, CLASSES.length + 3, workspace + 2);
            chunks.instances(
                    CLASSES.length,
                    "Model",
                    IntStream.range(parts.length, workspace).toArray());
            chunks.instances(CLASSES.length + 1, "Workspace", new int[] {workspace});
            chunks.instances(CLASSES.length + 2, "Terrain", new int[] {workspace + 1});
            new Hills(terrainChunks).write(chunks, CLASSES.length + 2);
            for (int id = 0; id < CLASSES.length; id++) {
                int wanted = id;
                writeClass(
                        chunks,
                        id,
                        IntStream.range(0, parts.length)
                                .filter(i -> classOf(i) == wanted)
                                .toArray());
            }
            int[] all = IntStream.rangeClosed(0, workspace + 1).toArray();
            chunks.finish(
                    all,
                    Arrays.stream(all)
                            .map(i -> i < parts.length ? parts.length + i / PER_MODEL : i == workspace ? -1 : workspace)
                            .toArray());
        }
    }

    private void writeClass(Chunks chunks, int id, int[] rows) throws IOException {
        chunks.instances(id, CLASSES[id], rows);
        chunks.property(id, "Anchored", 0x02, body -> Arrays.stream(rows).forEach(i -> body.put((byte) 1)));
        chunks.property(id, "Name", 0x01, body -> Arrays.stream(rows).forEach(i -> Chunks.string(body, "Part" + i)));
        chunks.property(id, "CFrame", 0x10, body -> {
            for (int i : rows) {
                body.put((byte) 0);
                IntStream.range(3, SIZE).forEach(k -> body.putFloat(parts[i][k]));
            }
            vectors(body, rows, 0);
        });
        chunks.property(id, "PivotOffset", 0x10, body -> {
            Arrays.stream(rows).forEach(i -> body.put((byte) 2));
            body.put(new byte[12 * rows.length]);
        });
        chunks.property(id, "size", 0x0E, body -> vectors(body, rows, SIZE));
        for (String velocity : List.of("Velocity", "RotVelocity")) {
            chunks.property(id, velocity, 0x0E, body -> body.put(new byte[12 * rows.length]));
        }
        for (NormalId face : NormalId.values()) {
            int[] surfaces = Arrays.stream(rows).map(i -> surface(i, face)).toArray();
            chunks.property(id, face + "Surface", 0x12, body -> Chunks.interleave(body, surfaces));
        }
        if (isWhole) {
            StudioProperties.write(chunks, id, rows.length);
        }
    }

    private void vectors(ByteBuffer body, int[] rows, int from) {
        IntStream.range(from, from + 3)
                .forEach(k -> Chunks.interleave(
                        body,
                        Arrays.stream(rows)
                                .map(i -> Integer.rotateLeft(Float.floatToIntBits(parts[i][k]), 1))
                                .toArray()));
    }
}
