package dev.thisway.build.minecraft;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Direction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the table of the blocks of 1.12. */
final class OldBlockTableMaker {
    private static final String HEAD = """
            # An id, its name in 1.12, the id of its wall or floor form, and its states. Each state has its data value, its
            # properties in 1.12, its state in 1.13, and the flags that OldBlock describes.
            # Made by OldBlockTableMaker from minecraft-data (MIT), net.minestom:data (Apache-2.0), and one build that the
            # game saved both by numbers and by names.
            """;

    private static final Map<Integer, Integer> OTHER_FORMS = Map.of(63, 68, 68, 63, 176, 177, 177, 176);

    private static final int TALL_PLANT = 175;

    /** The source gives quartz two values that the game has not. */
    private static final Set<String> SURPLUS = Set.of("155:6", "155:10");

    static final Map<String, String> RENAMED = Map.of(
            "sign",
            "oak_sign",
            "wall_sign",
            "oak_wall_sign",
            "grass",
            "short_grass",
            "grass_path",
            "dirt_path",
            "chain",
            "iron_chain");

    /** The game joins no fence to these, though they are cubes. */
    private static final Pattern UNJOINED =
            Pattern.compile(".*(leaves|shulker_box|pumpkin|jack_o_lantern|melon|barrier)");

    private static final Pattern BOX = Pattern.compile("\\[([^\\[\\]]*)] ?-> ?\\[([^\\[\\]]*)]");

    private final Map<String, Map<String, Object>> game = GameData.read("block");

    private OldBlockTableMaker() {}

    /** @param twins the folder that holds {@code full-blocks-1.12.2} in both formats */
    @SuppressWarnings("unchecked")
    static String make(Path minecraftData, Path twins) throws IOException {
        Map<String, String> published = (Map<String, String>) JSON.std
                .mapFrom(minecraftData.resolve("pc/common/legacy.json").toFile())
                .get("blocks");
        Map<String, BlockState> named = namedStates(twins);
        OldBlockTableMaker maker = new OldBlockTableMaker();
        StringBuilder table = new StringBuilder(HEAD);
        for (int id = 0; id < 256; id++) {
            StringBuilder states = new StringBuilder();
            String name = "";
            for (int data = 0; data < 16; data++) {
                String key = id + ":" + data;
                if (published.containsKey(key) && !SURPLUS.contains(key)) {
                    BlockState old = namedState(id, data, named);
                    BlockState modern = repaired(BlockState.parse(published.get(key)), old, data);
                    name = BlockState.shortId(old.name());
                    states.append(" %d;%s;%s;%s"
                            .formatted(
                                    data,
                                    new BlockState("", new TreeMap<>(old.properties())),
                                    modern,
                                    maker.flagsOf(modern)));
                }
            }
            if (!name.isEmpty()) {
                Integer other = OTHER_FORMS.get(id);
                table.append(id + " " + name + " " + (other == null ? "-" : other) + states + "\n");
            }
        }
        return table.toString();
    }

    /** Returns the name and properties that the game gave each id and data value. */
    static Map<String, BlockState> namedStates(Path twins) throws IOException {
        Compound numbers =
                NbtFile.read(twins.resolve("full-blocks-1.12.2.schematic")).root();
        Blocks<BlockState> names = Litematic.read(NbtFile.read(twins.resolve("full-blocks-1.12.2.litematic"))
                        .root())
                .blocks()
                .get(0);
        byte[] ids = numbers.require("Blocks", byte[].class);
        byte[] data = numbers.require("Data", byte[].class);
        Map<String, BlockState> named = new HashMap<>();
        for (int index = 0; index < ids.length; index++) {
            // The build has every state, so of several for one data value the plainest is taken.
            named.merge(
                    Byte.toUnsignedInt(ids[index]) + ":" + data[index],
                    names.stateAt(index),
                    (one, other) -> plainness(other) > plainness(one) ? other : one);
        }
        return named;
    }

    private static long plainness(BlockState state) {
        return state.properties().values().stream()
                .filter(Set.of("false", "left", "north")::contains)
                .count();
    }

    /** The game never saves the foot of a bed as occupied. The upper half of a plant takes its kind from the lower. */
    private static BlockState namedState(int id, int data, Map<String, BlockState> named) {
        if (id == TALL_PLANT && data >= 8) {
            BlockState lower = named.get(id + ":" + (data - 8));
            Map<String, String> properties = new TreeMap<>(lower.properties());
            properties.put("half", "upper");
            return new BlockState(lower.name(), properties);
        }
        return named.getOrDefault(id + ":" + data, named.get(id + ":" + (data & ~4)));
    }

    /** Takes out what the source makes up, and mends what it has wrong. */
    private static BlockState repaired(BlockState published, BlockState old, int data) {
        String name = BlockState.shortId(published.name());
        Map<String, String> properties = new TreeMap<>(published.properties());
        Map<String, String> own = old.properties();
        if (name.endsWith("_stairs")) {
            properties.remove("shape");
        } else if (name.endsWith("_door")) {
            properties.keySet().removeAll(data < 8 ? Set.of("hinge", "powered") : Set.of("facing", "open"));
        } else if (name.endsWith("_trapdoor")) {
            properties.put("powered", "false");
        } else if (name.equals("skeleton_skull")) {
            properties.remove("rotation");
        } else if (name.equals("comparator")) {
            properties.put("powered", own.get("powered"));
        } else if (name.equals("vine")) {
            properties.put("up", String.valueOf(data == 0));
        } else if (name.endsWith("chest")) {
            properties.remove("type");
        } else if (!properties.getOrDefault("face", "wall").equals("wall")) {
            properties.put("facing", own.get("facing").endsWith("_x") ? "west" : "north");
        }
        return new BlockState(name, properties);
    }

    @SuppressWarnings("unchecked")
    private String flagsOf(BlockState state) {
        Map<String, Object> block = game.get("minecraft:" + RENAMED.getOrDefault(state.name(), state.name()));
        GameData.Block known = GameData.BLOCKS.get(RENAMED.getOrDefault(state.name(), state.name()));
        Map<String, String> properties = new LinkedHashMap<>();
        known.standard().properties().forEach((property, standard) -> {
            String given = state.properties().getOrDefault(property, standard);
            properties.put(property, known.legal().get(property).contains(given) ? given : standard);
        });
        Map<String, Object> facts = new HashMap<>(block);
        String key = properties.isEmpty() ? "[]" : new BlockState("", properties).toString();
        facts.putAll(((Map<String, Map<String, Object>>) block.get("states")).get(key));
        StringBuilder flags = new StringBuilder();
        for (Direction side : List.of(Sides.NORTH, Sides.EAST, Sides.SOUTH, Sides.WEST, Sides.UP)) {
            if (!UNJOINED.matcher(state.name()).matches() && covers((String) facts.get("collisionShape"), side)) {
                flags.append(Sides.COMPASS.nameOf(side).charAt(0));
            }
        }
        return flags
                + (Boolean.TRUE.equals(facts.get("redstoneConductor")) ? "c" : "")
                + (Boolean.TRUE.equals(facts.get("signalSource")) ? "p" : "");
    }

    /** Tells whether the boxes that reach one side of the cell fill it. They do not overlap. */
    private static boolean covers(String boxes, Direction side) {
        double area = 0;
        Matcher box = BOX.matcher(boxes);
        while (box.find()) {
            double[] low = numbers(box.group(1));
            double[] high = numbers(box.group(2));
            int along = side.axis().index();
            if (side.sign() > 0 ? high[along] >= 1 : low[along] <= 0) {
                area += (Math.min(high[(along + 1) % 3], 1) - low[(along + 1) % 3])
                        * (Math.min(high[(along + 2) % 3], 1) - low[(along + 2) % 3]);
            }
        }
        return area >= 1;
    }

    private static double[] numbers(String text) {
        return Stream.of(text.split(",")).mapToDouble(Double::parseDouble).toArray();
    }
}
