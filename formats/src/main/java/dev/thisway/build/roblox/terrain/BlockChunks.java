package dev.thisway.build.roblox.terrain;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/**
 * The blocks and wedges of places from before 2016. A chunk is two planes of runs: each cell's shape, then its
 * material. A voxel holds the two bytes, changed so that air is 0.
 */
final class BlockChunks implements ChunkFormat {
    private static final int HEIGHT = 16;
    private static final int VOXELS = LAYER * HEIGHT;
    private static final int[] AIR = {0x28, 17};
    private static final int FILLED = 1 << 16;

    /** A count that says that two bytes of count follow. */
    private static final int LONG_RUN = 0xFF;

    /** Enum.CellBlock. The three others are corners, and what comes after them is water. */
    private static final int CUBE = 0;

    private static final int RAMP = 1;
    private static final int WATER = 5;

    /** The high side of a ramp, and the full corner of the other wedges, by Enum.CellOrientation. */
    private static final List<Cell> SIDES =
            List.of(new Cell(0, 0, -1), new Cell(-1, 0, 0), new Cell(0, 0, 1), new Cell(1, 0, 0));

    private static final List<Cell> CORNERS =
            List.of(new Cell(1, 0, -1), new Cell(-1, 0, -1), new Cell(-1, 0, 1), new Cell(1, 0, 1));

    /** {@code ClusterGridV2} lists these chunks and no others. */
    private static final Size LATTICE = new Size(16, 4, 16);

    private static final Cell LATTICE_CORNER = new Cell(-8, 0, -8);
    private static final int LATTICE_CHUNKS = LATTICE.x() * LATTICE.y() * LATTICE.z();

    /** Whether each chunk says where it is, as in {@code ClusterGridV3}. */
    private final boolean sparse;

    BlockChunks(boolean sparse) {
        this.sparse = sparse;
    }

    @Override
    public int height() {
        return HEIGHT;
    }

    private static Cell inLattice(int number) {
        int column = number / LATTICE.z();
        return new Cell(column / LATTICE.y(), column % LATTICE.y(), number % LATTICE.z()).plus(LATTICE_CORNER);
    }

    @Override
    public Map<Cell, Integer> index(byte[] grid) throws DataFormatException {
        Map<Cell, Integer> starts = new TreeMap<>(ORDER);
        ByteBuffer in = ByteBuffer.wrap(grid).order(ByteOrder.LITTLE_ENDIAN);
        try {
            while (in.hasRemaining()) {
                Cell chunk = sparse ? new Cell(in.getShort(), in.getShort(), in.getShort()) : inLattice(starts.size());
                if (starts.put(chunk, in.position()) != null) {
                    throw new DataFormatException("has a chunk twice");
                }
                skipPlane(in);
                skipPlane(in);
            }
        } catch (BufferUnderflowException cutShort) {
            throw new DataFormatException("is cut short");
        }
        return starts;
    }

    private static void skipPlane(ByteBuffer in) throws DataFormatException {
        int voxels = 0;
        while (voxels < VOXELS) {
            in.get();
            voxels += count(in);
        }
        if (voxels > VOXELS) {
            throw new DataFormatException("is damaged");
        }
    }

    private static int count(ByteBuffer in) {
        int count = in.get() & 0xFF;
        return count < LONG_RUN ? count : (in.get() & 0xFF) << Byte.SIZE | (in.get() & 0xFF);
    }

    @Override
    public void unpack(byte[] grid, int at, int[] voxels) {
        ByteBuffer in = ByteBuffer.wrap(grid).position(at);
        Arrays.fill(voxels, 0);
        for (int plane = 0; plane < AIR.length; plane++) {
            int start = 0;
            while (start < VOXELS) {
                int bits = ((in.get() & 0xFF) ^ AIR[plane]) << (Byte.SIZE * plane);
                int end = start + count(in);
                if (bits != 0) {
                    for (int i = start; i < end; i++) {
                        voxels[i] |= FILLED | bits;
                    }
                }
                start = end;
            }
        }
    }

    @Override
    public void turnVoxels(int[] voxels, Orientation turn) throws DataFormatException {
        int start = 0;
        while (start < VOXELS) {
            int end = ChunkFormat.endOfRun(voxels, start, VOXELS);
            int shape = (voxels[start] & 0xFF) ^ AIR[0];
            if (shape != AIR[0]) {
                Arrays.fill(voxels, start, end, voxels[start] ^ shape ^ turnShape(shape, turn));
            }
            start = end;
        }
    }

    /** A shape has its orientation in the top two bits, and its kind in the next three. */
    private static int turnShape(int shape, Orientation turn) throws DataFormatException {
        int kind = shape >> 3 & 7;
        if (kind == CUBE || turn.equals(Orientation.IDENTITY)) {
            return shape;
        }
        if (kind >= WATER || !turn.keeps(Direction.POS_Y)) {
            throw new DataFormatException(
                    kind >= WATER ? "has water whose flow is not known" : "has wedges, which cannot hang upside down");
        }
        List<Cell> directions = kind == RAMP ? SIDES : CORNERS;
        return directions.indexOf(turn.apply(directions.get(shape >> 6))) << 6 | (shape & 0x3F);
    }

    @Override
    public Writer writer() {
        return new Writer() {
            private final ByteArrayOutputStream out = new ByteArrayOutputStream();
            private final int[] air = new int[VOXELS];
            private int listed;

            @Override
            public void add(Cell chunk, int[] voxels) throws DataFormatException {
                if (!(sparse ? writePosition(chunk) : padUpTo(chunk))) {
                    throw new DataFormatException("would reach beyond the space that it can fill");
                }
                pack(voxels, out);
            }

            private boolean writePosition(Cell chunk) {
                boolean fits = true;
                for (Axis axis : Axis.values()) {
                    int number = chunk.along(axis);
                    out.write(number);
                    out.write(number >> Byte.SIZE);
                    fits &= number == (short) number;
                }
                return fits;
            }

            private boolean padUpTo(@Nullable Cell chunk) {
                while (listed < LATTICE_CHUNKS) {
                    if (inLattice(listed++).equals(chunk)) {
                        return true;
                    }
                    pack(air, out);
                }
                return false;
            }

            @Override
            public byte[] finish() {
                if (!sparse) {
                    padUpTo(null);
                }
                return out.toByteArray();
            }
        };
    }

    private static void pack(int[] voxels, ByteArrayOutputStream out) {
        for (int plane = 0; plane < AIR.length; plane++) {
            int bits = Byte.SIZE * plane;
            int start = 0;
            while (start < VOXELS) {
                int value = voxels[start] >> bits & 0xFF;
                int end = start;
                while (end < VOXELS && (voxels[end] >> bits & 0xFF) == value) {
                    end = ChunkFormat.endOfRun(voxels, end, VOXELS);
                }
                out.write(value ^ AIR[plane]);
                if (end - start >= LONG_RUN) {
                    out.write(LONG_RUN);
                    out.write((end - start) >> Byte.SIZE);
                }
                out.write(end - start);
                start = end;
            }
        }
    }
}
