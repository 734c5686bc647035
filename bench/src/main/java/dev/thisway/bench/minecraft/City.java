package dev.thisway.bench.minecraft;

import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.cube.Size;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** A Sponge schematic: rolling ground with ores, under towers with 600 states. At 256 cubed it has 40,000 chests. */
public final class City {
    private static final int STATES = 600;
    private static final int CHESTS_IN_256_CUBED = 40_000;
    private static final int PLOT = 16;
    private static final int STOREY = 5;

    private static final List<String> FACINGS = List.of("north", "east", "south", "west");
    private static final List<String> PLAIN = List.of("air", "stone", "dirt", "coal_ore", "iron_ore", "bricks");
    private static final int AIR = 0;
    private static final int STONE = 1;
    private static final int DIRT = 2;
    private static final int FIRST_ORE = 3;
    private static final int BRICKS = 5;
    private static final int FIRST_CHEST = PLAIN.size();
    private static final int FIRST_STAIR = FIRST_CHEST + FACINGS.size();

    private final Random random = new Random(8);
    private final List<Compound> chests = new ArrayList<>();

    private final Size size;
    private final int stacksAChest;

    private City(Size size, int stacksAChest) {
        this.size = size;
        this.stacksAChest = stacksAChest;
    }

    public static void write(Path file, Size size, int stacksAChest) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            new NbtFile("Schematic", new City(size, stacksAChest).root(), Packing.GZIP).writeTo(out);
        }
    }

    private Compound root() {
        ByteArrayOutputStream cells = new ByteArrayOutputStream();
        for (int index = 0; index < size.volume(); index++) {
            int id = stateAt(index % size.x(), index / (size.x() * size.z()), index / size.x() % size.z());
            if (id > Byte.MAX_VALUE) {
                cells.write(id | 0x80);
            }
            cells.write(id > Byte.MAX_VALUE ? id >> 7 : id);
        }
        return Compound.EMPTY
                .with("Version", 2)
                .with("DataVersion", 3700)
                .with("Width", (short) size.x())
                .with("Height", (short) size.y())
                .with("Length", (short) size.z())
                .with("PaletteMax", STATES)
                .with("Palette", palette())
                .with("BlockData", cells.toByteArray())
                .with("BlockEntities", TagList.of(chests));
    }

    private int stateAt(int x, int y, int z) {
        int ground = size.y() / 4 + (int) (8 * Math.sin(x / 20.0) * Math.cos(z / 27.0));
        int top = (100 + (x / PLOT * 37 + z / PLOT * 91) % 150) * size.y() / 256;
        long mostChests = CHESTS_IN_256_CUBED * size.volume() / (1 << 24);
        int inset = Math.min(Math.min(x % PLOT, PLOT - 1 - x % PLOT), Math.min(z % PLOT, PLOT - 1 - z % PLOT));
        if (y < ground) {
            return y > ground - 4 ? DIRT : random.nextInt(100) == 0 ? FIRST_ORE + random.nextInt(2) : STONE;
        } else if (y > top || inset < 2) {
            return AIR;
        } else if (inset == 2 || y % STOREY == 0) {
            return inset == 2 && y % STOREY == 0 ? FIRST_STAIR + random.nextInt(STATES - FIRST_STAIR) : BRICKS;
        } else if (y % STOREY == 1 && chests.size() < mostChests && random.nextInt(10) == 0) {
            chests.add(Compound.EMPTY
                    .with("Id", "minecraft:chest")
                    .with("Pos", new int[] {x, y, z})
                    .with(
                            "Items",
                            TagList.of(IntStream.range(0, stacksAChest)
                                    .mapToObj(this::stack)
                                    .toList())));
            return FIRST_CHEST + random.nextInt(FACINGS.size());
        }
        return AIR;
    }

    private Compound stack(int slot) {
        return Compound.EMPTY
                .with("Slot", (byte) slot)
                .with("id", "minecraft:" + PLAIN.get(1 + random.nextInt(BRICKS)))
                .with("Count", (byte) (1 + random.nextInt(64)));
    }

    private static Compound palette() {
        List<String> states = new ArrayList<>(PLAIN);
        FACINGS.forEach(facing -> states.add("chest[facing=" + facing + ",type=single,waterlogged=false]"));
        List<String> materials = List.of("oak", "birch", "spruce", "jungle", "acacia", "brick", "stone", "quartz");
        List<String> shapes = List.of("straight", "inner_left", "inner_right", "outer_left", "outer_right");
        for (int i = 0; states.size() < STATES; i++) {
            states.add(String.format(
                    Locale.ROOT,
                    "%s_stairs[facing=%s,half=%s,shape=%s,waterlogged=%s]",
                    materials.get(i / 80),
                    FACINGS.get(i % 4),
                    i / 4 % 2 == 0 ? "top" : "bottom",
                    shapes.get(i / 8 % 5),
                    i / 40 % 2 == 0));
        }
        Map<String, Integer> ids = new LinkedHashMap<>();
        states.forEach(state -> ids.put("minecraft:" + state, ids.size()));
        return Compound.of(ids);
    }
}
