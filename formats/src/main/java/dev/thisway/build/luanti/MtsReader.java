package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.MtsFormat.CHUNK;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Limits;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.blocks.Layout;
import dev.thisway.build.blocks.Palette;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Reads a schematic of version 1 to 4. */
final class MtsReader {
    private final Path file;
    private final ByteBuffer header;
    private final List<String> names = new ArrayList<>();

    MtsReader(Path file, byte[] bytes) {
        this.file = file;
        this.header = ByteBuffer.wrap(bytes);
    }

    LuantiBuild read(List<BuildOption> options) throws IOException {
        try {
            header.getInt();
            int version = header.getChar();
            if (version < 1 || version > MtsFormat.VERSION) {
                throw bad("expected schematic version 1 to " + MtsFormat.VERSION + ", found " + version);
            }
            Grid grid = new Grid(readSize(), Grid.Order.XYZ);
            byte[] layers = version >= 3
                    ? readBytes(grid.size().y())
                    : Chances.always(grid.size().y());
            for (int count = header.getChar(); count > 0; count--) {
                names.add(new String(readBytes(header.getChar()), ISO_8859_1));
            }
            if (version == 3) {
                halve(layers);
            }
            return readCells(version, grid, layers, options);
        } catch (BufferUnderflowException e) {
            throw bad("the file is cut short: it ends in its header, after " + header.limit() + " bytes");
        }
    }

    private Size readSize() throws BadInputException {
        int x = header.getShort();
        int y = header.getShort();
        int z = header.getShort();
        if (x < 0 || y < 0 || z < 0) {
            throw bad("expected a size of 0 to 32767 along each axis, found " + x + " x " + y + " x " + z);
        }
        Size size = new Size(x, y, z);
        Limits.checkCells(file, size);
        return size;
    }

    private byte[] readBytes(int count) {
        byte[] bytes = new byte[count];
        header.get(bytes);
        return bytes;
    }

    private LuantiBuild readCells(int version, Grid grid, byte[] layers, List<BuildOption> options) throws IOException {
        // Memory is taken a chunk at a time as the data arrives, so a size that it does not fill costs nothing.
        Queue<byte[]> ids;
        Queue<byte[]> param1;
        Queue<byte[]> param2;
        Inflater inflater = new Inflater();
        InputStream packed = new ByteArrayInputStream(header.array(), header.position(), header.remaining());
        try (InputStream in = new InflaterInputStream(packed, inflater, 1 << 16)) {
            ids = inflate(in, grid, Short.BYTES);
            param1 = inflate(in, grid, 1);
            param2 = inflate(in, grid, 1);
            if (in.read() >= 0) {
                throw bad("it holds more node data than its size, " + grid.size() + ", has room for");
            }
        } catch (EOFException e) {
            throw bad("the file is cut short: it ends in its node data, after " + header.limit() + " bytes");
        } catch (ZipException e) {
            throw bad("its node data is damaged: " + e.getMessage());
        } finally {
            inflater.end();
        }
        byte[] chances = new byte[grid.cellCount()];
        for (int at = 0; !param1.isEmpty(); at += CHUNK) {
            byte[] chunk = param1.remove();
            System.arraycopy(chunk, 0, chances, at, chunk.length);
        }
        Blocks<Node> nodes = new States(grid).number(ids, param2);
        upgrade(version, chances, nodes);
        return new LuantiBuild(nodes, new MtsCargo(version, chances, layers), options);
    }

    private Queue<byte[]> inflate(InputStream in, Grid grid, int bytesPerCell) throws IOException {
        Queue<byte[]> chunks = new ArrayDeque<>();
        for (int left = grid.cellCount(); left > 0; left -= CHUNK) {
            byte[] chunk = new byte[bytesPerCell * Math.min(left, CHUNK)];
            if (in.readNBytes(chunk, 0, chunk.length) < chunk.length) {
                throw bad("its node data does not fill its size, " + grid.size());
            }
            chunks.add(chunk);
        }
        return chunks;
    }

    /** Brings probabilities to the scale of version 4, as the engine does. */
    private static void upgrade(int version, byte[] chances, Blocks<Node> nodes) {
        for (int i = 0; version == 1 && i < chances.length; i++) {
            if (nodes.stateAt(i).name().equals("ignore")) {
                chances[i] = Chances.NEVER;
            } else if (chances[i] == 0) {
                chances[i] = (byte) 255;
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
        private final Palette<Node> palette = new Palette<>(file);

        /** By name index and param2: the state's number plus one, or 0 until it is met. */
        private final int[][] numbers = new int[names.size()][];

        States(Grid grid) {
            this.grid = grid;
            this.cells = new short[grid.cellCount()];
        }

        Blocks<Node> number(Queue<byte[]> ids, Queue<byte[]> param2) throws BadInputException {
            for (int at = 0; !ids.isEmpty(); at += CHUNK) {
                byte[] chunk = param2.remove();
                ByteBuffer.wrap(ids.remove()).asShortBuffer().get(cells, at, chunk.length);
                numberChunk(at, chunk);
            }
            return new Blocks<>(new Layout.Dense(grid), palette.states(), cells);
        }

        private void numberChunk(int at, byte[] param2) throws BadInputException {
            int lastKey = -1;
            short number = 0;
            for (int i = 0; i < param2.length; i++) {
                int key = ((cells[at + i] & 0xFFFF) << 8) | (param2[i] & 0xFF);
                if (key != lastKey) {
                    lastKey = key;
                    number = numberOf(key >> 8, key & 0xFF, at + i);
                }
                cells[at + i] = number;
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
                numbers[id][param2] = Short.toUnsignedInt(palette.numberOf(new Node(names.get(id), param2))) + 1;
            }
            return (short) (numbers[id][param2] - 1);
        }
    }
}
