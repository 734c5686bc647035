package dev.thisway.bench.sevendays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * A prefab modelled on a real office block: 300 names in 1,200 states, four layers of ground, and above them a quarter of the cells
 * built, in runs of two on average. Three built cells in ten are painted.
 */
public final class Office {
    private static final int MATERIALS = 16;
    private static final List<String> SHAPES = List.of(
            "cube",
            "plate",
            "pole",
            "cubeHalf",
            "wedge60Tip",
            "ramp",
            "wedge60",
            "windowTrim",
            "railing",
            "pillar50",
            "rampCorner",
            "wedge60Corner",
            "windowTrimTopLeft",
            "fence",
            "arch",
            "crown",
            "bars",
            "table",
            "stairs");

    private Office() {}

    /** Writes its four files and returns the main one. */
    public static Path write(Path folder, Size size) throws IOException {
        int cells = (int) size.volume();
        List<String> names = new ArrayList<>(List.of("air", "terrDirt", "cntDeskWoodFull"));
        for (int i = 0; i < MATERIALS * SHAPES.size(); i++) {
            names.add("material" + i % MATERIALS + "Shapes:" + SHAPES.get(i / MATERIALS));
        }
        ByteBuffer tts = buffer(cells).put("tts\0".getBytes(UTF_8)).putInt(19);
        tts.putShort((short) size.x()).putShort((short) size.y()).putShort((short) size.z());
        byte[] density = new byte[cells];
        BitSet painted = new BitSet();
        BitSet indoors = new BitSet();
        Random random = new Random(1);
        for (int cell = 0, shape = 0; cell < cells; cell++) {
            int y = cell / size.x() % size.y();
            if (random.nextInt(shape == 0 ? 3 : 2) == 0) {
                int id = 3 + random.nextInt(names.size() - 3);
                shape = random.nextInt(3) == 0 ? id | (id + random.nextInt(4)) % 24 << 16 : 0;
            }
            boolean isBuilt = y > 4 && shape != 0;
            tts.putInt(y < 4 ? 1 : y == 4 && cell % 50 == 1 ? 2 : isBuilt ? shape : 0);
            density[cell] = y < 4 ? Byte.MIN_VALUE : Byte.MAX_VALUE;
            painted.set(cell, isBuilt && random.nextInt(10) < 3);
            indoors.set(cell, y > 4 && y < 10 && !isBuilt);
        }
        putMask(tts.put(density).put(new byte[2 * cells]), painted, cells);
        painted.stream().forEach(cell -> tts.putLong(random.nextLong() >>> 16));
        putMask(tts, new BitSet(), cells).putShort((short) 0).putShort((short) 0);
        ByteBuffer table = buffer(cells).putInt(1).putInt(names.size());
        for (int id = 0; id < names.size(); id++) {
            table.putInt(id)
                    .put((byte) names.get(id).length())
                    .put(names.get(id).getBytes(UTF_8));
        }
        save(table, folder.resolve("town.blocks.nim"));
        save(putMask(buffer(cells).put((byte) 2), indoors, cells), folder.resolve("town.ins"));
        String settings = Files.readString(Stopwatch.inCheckout("examples/shed.xml"));
        String sides = size.x() + ", " + size.y() + ", " + size.z();
        Files.writeString(folder.resolve("town.xml"), settings.replace("7, 5, 5", sides));
        return save(tts, folder.resolve("town.tts"));
    }

    private static ByteBuffer buffer(int cells) {
        return ByteBuffer.allocate(10 * cells).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer putMask(ByteBuffer out, BitSet mask, int cells) {
        return out.putInt((cells + 7) / 8).put(Arrays.copyOf(mask.toByteArray(), (cells + 7) / 8));
    }

    private static Path save(ByteBuffer content, Path file) throws IOException {
        byte[] bytes = new byte[content.position()];
        content.get(0, bytes);
        return Files.write(file, bytes);
    }
}
