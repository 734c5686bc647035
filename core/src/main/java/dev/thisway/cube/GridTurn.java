package dev.thisway.cube;

import static dev.thisway.cube.Elements.TILE;
import static dev.thisway.cube.Elements.TILE_ROW;

import java.lang.reflect.Array;
import java.util.stream.IntStream;

/**
 * Moves the cells of a grid to their places in the turned grid. Large grids are moved in cache-sized tiles on all
 * cores. The values are not looked at: turning what a cell holds is the caller's part.
 */
public final class GridTurn {
    /** Below this many cells, starting threads costs more than it saves. */
    private static final int CELLS_PER_TASK = 1 << 20;

    private final Grid source;
    private final Orientation turn;
    private final Grid target;
    private final int cellCount;
    private final int rowLength;
    private final int rowsAPlane;

    /** Where the first cell goes in the target's array, and how far a step along each of the source's axes goes. */
    private final int firstImage;

    private final int fastestStep;
    private final int middleStep;
    private final int slowestStep;

    /** One axis of the target: its length, and how far a step along it goes in each array. */
    private record Walk(int length, int sourceStep, int targetStep) {}

    private GridTurn(Grid source, Orientation turn) {
        this.source = source;
        this.turn = turn;
        this.target = new Grid(turn.apply(source.size()), source.order());
        this.cellCount = source.cellCount();
        this.rowLength = source.size().along(source.order().fastest);
        this.rowsAPlane = source.size().along(source.order().middle);
        this.firstImage = cellCount == 0 ? 0 : target.indexOf(turn.applyWithin(source.size(), Cell.ORIGIN));
        this.fastestStep = stepOf(source.order().fastest);
        this.middleStep = stepOf(source.order().middle);
        this.slowestStep = stepOf(source.order().slowest);
    }

    private int stepOf(Axis axis) {
        Direction image = turn.apply(axis.positive());
        return image.sign() * target.stride(image.axis());
    }

    public static GridTurn of(Grid source, Orientation turn) {
        return new GridTurn(source, turn);
    }

    /** Returns the turned grid. */
    public Grid target() {
        return target;
    }

    /** Returns where one cell goes, for data that few cells have. */
    public int applyToIndex(int index) {
        if (index < 0 || index >= cellCount) {
            throw new IllegalArgumentException("index " + index + " is outside " + source.size());
        }
        int row = index / rowLength;
        return firstImage
                + index % rowLength * fastestStep
                + row % rowsAPlane * middleStep
                + row / rowsAPlane * slowestStep;
    }

    /** Returns the cells, one element each, in a new array. */
    public byte[] apply(byte[] cells) {
        return move(Elements.BYTES, cells);
    }

    /** Returns the cells, one element each, in a new array. */
    public short[] apply(short[] cells) {
        return move(Elements.SHORTS, cells);
    }

    /** Returns the cells, one element each, in a new array. */
    public int[] apply(int[] cells) {
        return move(Elements.INTS, cells);
    }

    private <A> A move(Elements<A> elements, A cells) {
        int count = source.cellCount();
        if (Array.getLength(cells) != count) {
            throw new IllegalArgumentException(
                    source.size() + " needs " + count + " cells, got " + Array.getLength(cells));
        }
        A moved = elements.newArray(count);
        if (count > 0) {
            new Job<>(elements, cells, moved).run();
        }
        return moved;
    }

    private Walk walk(Axis axis) {
        Direction from = turn.inverse().apply(axis.positive());
        return new Walk(target.size().along(axis), from.sign() * source.stride(from.axis()), target.stride(axis));
    }

    /** Cuts the target into planes that hold the fastest axis of both arrays, so that both are read in runs. */
    private final class Job<A> {
        private final Elements<A> elements;
        private final A cells;
        private final A moved;
        private final Walk row = walk(source.order().fastest);
        private final Walk column;
        private final Walk planes;
        private final int start = source.indexOf(turn.inverse().applyWithin(target.size(), Cell.ORIGIN));

        Job(Elements<A> elements, A cells, A moved) {
            this.elements = elements;
            this.cells = cells;
            this.moved = moved;
            Grid.Order order = source.order();
            boolean fastestGoesSlowest = turn.apply(order.fastest.positive()).axis() == order.slowest;
            this.column = walk(fastestGoesSlowest ? order.slowest : order.middle);
            this.planes = walk(fastestGoesSlowest ? order.middle : order.slowest);
        }

        void run() {
            int tasks = Math.min(planes.length, source.cellCount() / CELLS_PER_TASK);
            if (tasks < 2) {
                movePlanes(0, planes.length);
            } else {
                IntStream.range(0, tasks).parallel().forEach(i -> movePlanes(share(i, tasks), share(i + 1, tasks)));
            }
        }

        private int share(int task, int tasks) {
            return (int) ((long) planes.length * task / tasks);
        }

        private void movePlanes(int first, int end) {
            Axis fastest = source.order().fastest;
            boolean rowsStayRows = turn.apply(fastest.positive()).axis() == fastest;
            A tile = elements.newArray(rowsStayRows ? row.length : Math.min(row.length, TILE) * TILE_ROW);
            for (int plane = first; plane < end; plane++) {
                int from = start + plane * planes.sourceStep;
                int to = plane * planes.targetStep;
                if (rowsStayRows) {
                    copyRows(from, to, tile);
                } else {
                    transpose(from, to, tile);
                }
            }
        }

        private void copyRows(int from, int to, A buffer) {
            for (int j = 0; j < column.length; j++, from += column.sourceStep, to += column.targetStep) {
                if (row.sourceStep > 0) {
                    System.arraycopy(cells, from, moved, to, row.length);
                } else {
                    // Reading memory backwards while the rows go forwards would defeat the prefetcher.
                    System.arraycopy(cells, from - (row.length - 1), buffer, 0, row.length);
                    elements.copyBackwards(buffer, row.length - 1, moved, to, row.length);
                }
            }
        }

        private void transpose(int from, int to, A tile) {
            for (int j = 0; j < column.length; j += TILE) {
                for (int i = 0; i < row.length; i += TILE) {
                    transposeTile(
                            from + i * row.sourceStep + j * column.sourceStep,
                            to + i + j * column.targetStep,
                            Math.min(TILE, row.length - i),
                            Math.min(TILE, column.length - j),
                            tile);
                }
            }
        }

        private void transposeTile(int from, int to, int width, int height, A tile) {
            boolean backwards = column.sourceStep < 0;
            int lowest = backwards ? from - (height - 1) : from;
            for (int i = 0; i < width; i++) {
                System.arraycopy(cells, lowest + i * row.sourceStep, tile, i * TILE_ROW, height);
            }
            for (int j = 0; j < height; j++) {
                elements.copyColumn(tile, backwards ? height - 1 - j : j, moved, to + j * column.targetStep, width);
            }
        }
    }
}
