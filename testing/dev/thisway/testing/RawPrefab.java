package dev.thisway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A 7 Days to Die prefab, read and written in the plainest way and with none of the product's code. */
public final class RawPrefab {
    public final int version;
    public final Size size;
    public final int[] words;
    public final byte[] density;
    public final short[] damage;

    /** Records in hexadecimal, by cell number. */
    public final Map<Integer, String> paint = new TreeMap<>();

    public final Map<Integer, String> water = new TreeMap<>();
    public final List<Entry> tileEntities = new ArrayList<>();
    public final List<Entry> triggers = new ArrayList<>();
    public final Map<Integer, String> names = new HashMap<>();
    public String strayBytes = "";
    public int entityVersion = 7;

    /** A tile entity, or with type 0 a trigger. The bytes after its position are in hexadecimal. */
    public record Entry(int type, Cell cell, String rest) {}

    public RawPrefab(int version, int x, int y, int z) {
        this.version = version;
        this.size = new Size(x, y, z);
        this.words = new int[x * y * z];
        this.density = new byte[words.length];
        this.damage = new short[words.length];
        Arrays.fill(density, Byte.MAX_VALUE);
    }

    public static Path beside(Path tts, String suffix) {
        return Path.of(tts.toString().replaceFirst("\\.tts$", suffix));
    }

    public int index(int x, int y, int z) {
        return x + size.x() * (y + size.y() * z);
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y(), cell.z());
    }

    public Cell cell(int index) {
        return new Cell(index % size.x(), index / size.x() % size.y(), index / size.x() / size.y());
    }

    private int idBits() {
        return version >= 18 ? 16 : 15;
    }

    public RawPrefab put(int x, int y, int z, String name, int rotation) {
        int id = 300;
        while (!names.getOrDefault(id, name).equals(name)) {
            id++;
        }
        names.put(id, name);
        words[index(x, y, z)] = id | rotation << idBits();
        return this;
    }

    public String name(int index) {
        int id = words[index] & ((1 << idBits()) - 1);
        return id == 0 ? "air" : names.getOrDefault(id, "unnamed");
    }

    public int rotation(int index) {
        return words[index] >> idBits() & 31;
    }

    /** Lists all but air, as in {@code "woodShapes:ramp 3 (0, 0, 2)"}. */
    public List<String> blocks() {
        List<String> blocks = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            if (!name(i).equals("air")) {
                blocks.add(name(i) + " " + rotation(i) + " " + cell(i));
            }
        }
        return blocks;
    }

    /** Writes the .tts and its name table. */
    public Path write(Path tts) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(20 * words.length + 65536).order(ByteOrder.LITTLE_ENDIAN);
        out.put("tts\0".getBytes(UTF_8)).putInt(version);
        out.putShort((short) size.x()).putShort((short) size.y()).putShort((short) size.z());
        Arrays.stream(words).forEach(out::putInt);
        out.put(density);
        for (short value : damage) {
            out.putShort(value);
        }
        for (Map<Integer, String> layer : version >= 17 ? List.of(paint, water) : List.of(paint)) {
            BitSet mask = new BitSet();
            layer.keySet().forEach(mask::set);
            out.putInt((words.length + 7) / 8).put(Arrays.copyOf(mask.toByteArray(), (words.length + 7) / 8));
            layer.values().forEach(hex -> out.put(HexFormat.of().parseHex(hex)));
        }
        out.putShort((short) tileEntities.size());
        for (Entry entry : tileEntities) {
            put(
                    out.putShort((short) (14 + entry.rest.length() / 2))
                            .put((byte) entry.type)
                            .putShort((short) entityVersion),
                    entry);
        }
        if (version >= 16) {
            out.putShort((short) triggers.size());
            triggers.forEach(entry -> put(out.putShort((short) (entry.rest.length() / 2)), entry));
        }
        out.put(HexFormat.of().parseHex(strayBytes));
        Files.write(tts, Arrays.copyOf(out.array(), out.position()));
        out.clear().putInt(1).putInt(names.size());
        new TreeMap<>(names)
                .forEach((id, name) -> out.putInt(id).put((byte) name.length()).put(name.getBytes(UTF_8)));
        Files.write(beside(tts, ".blocks.nim"), Arrays.copyOf(out.array(), out.position()));
        return tts;
    }

    private static void put(ByteBuffer out, Entry entry) {
        out.putInt(entry.cell.x()).putInt(entry.cell.y()).putInt(entry.cell.z());
        out.put(HexFormat.of().parseHex(entry.rest));
    }

    public static RawPrefab read(Path tts) throws IOException {
        ByteBuffer in = open(tts).position(4);
        RawPrefab prefab = new RawPrefab(in.getInt(), in.getShort(), in.getShort(), in.getShort());
        Arrays.setAll(prefab.words, i -> in.getInt());
        in.get(prefab.density).asShortBuffer().get(prefab.damage);
        in.position(in.position() + 2 * prefab.words.length);
        readLayer(in, prefab.paint, 8);
        if (prefab.version >= 17) {
            readLayer(in, prefab.water, 2);
        }
        for (int left = in.getShort(); left > 0; left--) {
            int length = in.getShort();
            int type = in.get();
            prefab.tileEntities.add(entry(type, in.position(in.position() + 2), length - 14));
        }
        for (int left = prefab.version >= 16 ? in.getShort() : 0; left > 0; left--) {
            prefab.triggers.add(entry(0, in, in.getShort()));
        }
        prefab.strayBytes = HexFormat.of().formatHex(take(in, in.remaining()));
        ByteBuffer table = open(beside(tts, ".blocks.nim")).position(4);
        for (int left = table.getInt(); left > 0; left--) {
            prefab.names.put(table.getInt(), new String(take(table, table.get()), UTF_8));
        }
        return prefab;
    }

    private static ByteBuffer open(Path file) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void readLayer(ByteBuffer in, Map<Integer, String> layer, int width) {
        BitSet mask = BitSet.valueOf(take(in, in.getInt()));
        mask.stream().forEach(cell -> layer.put(cell, HexFormat.of().formatHex(take(in, width))));
    }

    private static Entry entry(int type, ByteBuffer in, int rest) {
        return new Entry(
                type,
                new Cell(in.getInt(), in.getInt(), in.getInt()),
                HexFormat.of().formatHex(take(in, rest)));
    }

    private static byte[] take(ByteBuffer in, int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
