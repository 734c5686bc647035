package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.MtsFormat.CHUNK;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.grid.Runs;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.Packing;
import dev.thisway.build.spi.Limits;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipException;

/** Reads a schematic of version 1 to 4. */
final class MtsReader {
    private static final int BYTES_A_CELL = 4;

    /** Deflate spends at least two bits on 258 bytes. */
    private static final long BEST_COMPRESSION = 1032;

    private final Path file;
    private final ByteCursor header;
    private final List<String> names = new ArrayList<>();

    MtsReader(Path file, byte[] bytes) {
        this.file = file;
        this.header = new ByteCursor(bytes, ByteOrder.BIG_ENDIAN, ByteCursor.Subject.file(file)).within("header");
    }

    LuantiBuild read(List<BuildOption> options) throws IOException {
        header.take(Integer.BYTES);
        int version = header.unsignedShort();
        if (version < 1 || version > MtsFormat.VERSION) {
            throw bad("expected schematic version 1 to " + MtsFormat.VERSION + ", found " + version);
        }
        Grid grid = new Grid(readSize(), Grid.Order.XYZ);
        byte[] layers = version >= 3
                ? header.bytes(grid.size().y())
                : Chances.always(grid.size().y());
        for (int count = header.unsignedShort(); count > 0; count--) {
            names.add(header.text(header.unsignedShort(), ISO_8859_1));
        }
        if (version == 3) {
            halve(layers);
        }
        return readCells(version, grid, layers, options);
    }

    private Size readSize() throws BadInputException {
        int x = (short) header.unsignedShort();
        int y = (short) header.unsignedShort();
        int z = (short) header.unsignedShort();
        if (x < 0 || y < 0 || z < 0) {
            throw bad("expected a size of 0 to 32767 along each axis, found " + x + " x " + y + " x " + z);
        }
        Size size = new Size(x, y, z);
        Limits.checkCells(file, size);
        return size;
    }

    private LuantiBuild readCells(int version, Grid grid, byte[] layers, List<BuildOption> options) throws IOException {
        // Memory is taken for all cells at once, so a size that the data cannot fill is refused first.
        if ((long) BYTES_A_CELL * grid.cellCount() > BEST_COMPRESSION * header.remaining()) {
            throw bad("the file is cut short, or its node data does not fill its size, " + grid.size());
        }
        byte[] chances;
        boolean alike;
        States states;
        InputStream packed = new ByteArrayInputStream(header.array(), header.position(), (int) header.remaining());
        try (InputStream in = Packing.ZLIB.unpack(packed, header.remaining())) {
            states = new States(grid);
            chances = new byte[grid.cellCount()];
            states.readIds(in);
            alike = readChances(in, chances, grid);
            states.readParam2(in);
            if (in.read() >= 0) {
                throw bad("it holds more node data than its size, " + grid.size() + ", has room for");
            }
        } catch (EOFException e) {
            throw bad("the file is cut short: it ends in its node data, after " + header.array().length + " bytes");
        } catch (ZipException e) {
            throw bad("its node data is damaged: " + e.getMessage());
        }
        Blocks<Node> nodes = states.toBlocks();
        upgrade(version, chances, nodes);
        return new LuantiBuild(nodes, new MtsSideData(version, chances, layers, alike && version > 1), options);
    }

    /** Returns whether they are all the same. */
    private boolean readChances(InputStream in, byte[] chances, Grid grid) throws IOException {
        boolean alike = true;
        for (int at = 0; at < chances.length; at += CHUNK) {
            int end = Math.min(chances.length, at + CHUNK);
            fill(in, chances, at, end - at, grid);
            int from = Math.max(1, at);
            alike = alike && Arrays.equals(chances, from - 1, end - 1, chances, from, end);
        }
        return alike;
    }

    private void fill(InputStream in, byte[] bytes, int from, int count, Grid grid) throws IOException {
        if (in.readNBytes(bytes, from, count) < count) {
            throw bad("its node data does not fill its size, " + grid.size());
        }
    }

    /** Brings probabilities to the scale of version 4, as the engine does. */
    private static void upgrade(int version, byte[] chances, Blocks<Node> nodes) {
        if (version == 1) {
            for (int i = 0; i < chances.length; i++) {
                if (nodes.stateAt(i).name().equals("ignore")) {
                    chances[i] = Chances.NEVER;
                } else if (chances[i] == 0) {
                    chances[i] = (byte) 255;
                }
            }
        }
        if (version < 4) {
            halve(chances);
        }
    }

    private static void halve(byte[] chances) {
        for (int i = 0; i < chances.length; i++) {
            chances[i] = (byte) (Byte.toUnsignedInt(chances[i]) >> 1);
        }
    }

    private BadInputException bad(String problem) {
        return new BadInputException(file, problem);
    }

    /** Numbers each pair of name index and param2. */
    private final class States {
        private final Grid grid;
        private final short[] cells;
        private final Palette<Node> palette = new Palette<>();

        /** By name index and param2: the state's number plus one, or 0 until it is met. */
        private final int[][] numbers = new int[names.size()][];

        States(Grid grid) {
            this.grid = grid;
            this.cells = new short[grid.cellCount()];
        }

        void readIds(InputStream in) throws IOException {
            ByteBuffer chunk = ByteBuffer.allocate(Short.BYTES * Math.min(cells.length, CHUNK));
            for (int at = 0; at < cells.length; at += CHUNK) {
                int count = Math.min(cells.length - at, CHUNK);
                fill(in, chunk.array(), 0, Short.BYTES * count, grid);
                chunk.asShortBuffer().get(cells, at, count);
            }
        }

        void readParam2(InputStream in) throws IOException {
            byte[] chunk = new byte[Math.min(cells.length, CHUNK)];
            for (int at = 0; at < cells.length; at += CHUNK) {
                int count = Math.min(cells.length - at, CHUNK);
                fill(in, chunk, 0, count, grid);
                for (int i = 0; i < count; ) {
                    int run = Runs.lengthAt(chunk, i, Runs.lengthAt(cells, at + i, count - i));
                    int numbered = run > 0 ? 1 : Math.min(Runs.SHORTEST, count - i);
                    number(cells, at, chunk, i, i + numbered);
                    Runs.repeat(cells, at + i, numbered, run);
                    i += Math.max(run, numbered);
                }
            }
        }

        Blocks<Node> toBlocks() {
            return new Blocks<>(new Layout.Dense(grid), palette.states(), cells);
        }

        private void number(short[] ids, int at, byte[] param2, int start, int end) throws BadInputException {
            int lastKey = -1;
            short number = 0;
            for (int i = start; i < end; i++) {
                int key = ((ids[at + i] & 0xFFFF) << 8) | (param2[i] & 0xFF);
                if (key != lastKey) {
                    lastKey = key;
                    number = numberOf(key >> 8, key & 0xFF, at + i);
                }
                ids[at + i] = number;
            }
        }

        private short numberOf(int id, int param2, int index) throws BadInputException {
            if (id >= numbers.length) {
                throw bad("the node at " + grid.cellAt(index) + " has name index " + id + ", but the file lists "
                        + names.size() + " names");
            }
            if (numbers[id] == null) {
                numbers[id] = new int[256];
            }
            if (numbers[id][param2] == 0) {
                numbers[id][param2] = Short.toUnsignedInt(palette.numberOf(new Node(names.get(id), param2), file)) + 1;
            }
            return (short) (numbers[id][param2] - 1);
        }
    }
}
