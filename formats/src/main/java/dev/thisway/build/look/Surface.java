package dev.thisway.build.look;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.space.Vec3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds one region's cells to a picture, without the faces that neighbours cover. */
final class Surface {
    /** A list of cells that spreads over more than this is drawn without looking for neighbours. */
    private static final long MOST_GATHERED = 1 << 25;

    /** So is one that is thinner than this, where few cells have a neighbour and the box would cost far more. */
    private static final long MOST_GATHERED_A_CELL = 1 << 12;

    private static final int NOTHING = -1;
    private static final Direction[] SIDES = Direction.values();
    private static final Axis[] AXES = Axis.values();

    private final Picture picture;
    private final Blocks<?> blocks;
    private final Box bounds;
    private final Stamp[] stamps;
    private final Vec3 offset;
    private final long layersKept;
    private final Batch[] chosen = new Batch[SIDES.length + 2];

    /** Cells are walked in rows that run along the first of these, and layers that are stacked along the second. */
    private final Axis along;

    private final Axis up;
    private final Axis across;

    /** How far apart neighbours along, up and across are in the array. */
    private final int[] strides = new int[3];

    /** For a list of cells, the number in the palette of each cell of its bounds. */
    private int @Nullable [] gathered;

    Surface(Picture picture, Compass compass, Appearance.Region region, List<Look> looks, int firstLook, int layers) {
        this.picture = picture;
        this.along = compass.east().axis();
        this.up = compass.up().axis();
        this.across = compass.north().axis();
        this.blocks = region.blocks();
        this.bounds = blocks.layout().bounds();
        this.offset = Vec3.from(bounds.min().plus(region.shift())).minus(picture.min());
        this.layersKept = Math.min(bounds.size().along(up), layers - (long) offset.along(up));
        this.stamps = new Stamp[looks.size()];
        Arrays.setAll(stamps, number -> new Stamp(looks.get(number), firstLook + number));
    }

    void draw() {
        int cells = blocks.layout().cellCount();
        Size size = bounds.size();
        if (cells == 0) {
            // A box with no cells can still have billions of rows.
            return;
        }
        if (blocks.layout() instanceof Layout.Dense dense) {
            drawFromTop(dense.grid());
        } else if ((double) size.x() * size.y() * size.z() <= Math.min(MOST_GATHERED, MOST_GATHERED_A_CELL * cells)) {
            drawFromTop(gather());
        } else {
            drawEach();
        }
    }

    private Grid gather() {
        Grid grid = new Grid(bounds.size(), Grid.Order.XZY);
        int[] numbers = new int[grid.cellCount()];
        Arrays.fill(numbers, NOTHING);
        for (int index = 0; index < blocks.layout().cellCount(); index++) {
            numbers[grid.indexOf(blocks.layout().cellAt(index).minus(bounds.min()))] = blocks.numberAt(index);
        }
        gathered = numbers;
        return grid;
    }

    private void drawEach() {
        Stamp[] alone = new Stamp[SIDES.length];
        for (int index = 0; index < blocks.layout().cellCount(); index++) {
            Cell cell = blocks.layout().cellAt(index).minus(bounds.min());
            if (cell.along(up) < layersKept) {
                draw(stamps[blocks.numberAt(index)], alone, cell.along(along), cell.along(up), cell.along(across));
            }
        }
    }

    private void drawFromTop(Grid grid) {
        strides[0] = grid.stride(along);
        strides[1] = grid.stride(up);
        strides[2] = grid.stride(across);
        for (long layer = layersKept - 1; layer >= 0; layer--) {
            for (int row = 0; row < grid.size().along(across); row++) {
                drawRow((int) layer, row);
            }
        }
    }

    private void drawRow(int layer, int row) {
        @Nullable Stamp[] around = new Stamp[SIDES.length];
        int width = bounds.size().along(along);
        int rows = bounds.size().along(across);
        boolean isInner = layer > 0 && layer + 1 < layersKept && row > 0 && row + 1 < rows;
        for (int column = 0; column < width; column++) {
            int index = column * strides[0] + layer * strides[1] + row * strides[2];
            Stamp stamp = stampAt(index);
            boolean hasAllNeighbours = isInner && column > 0 && column + 1 < width;
            if (stamp == null || (hasAllNeighbours && stamp.hidesItself && isAmidItsLike(index))) {
                continue;
            }
            around[along.positive().index()] = column + 1 < width ? stampAt(index + strides[0]) : null;
            around[along.negative().index()] = column > 0 ? stampAt(index - strides[0]) : null;
            around[up.positive().index()] = layer + 1 < layersKept ? stampAt(index + strides[1]) : null;
            around[up.negative().index()] = layer > 0 ? stampAt(index - strides[1]) : null;
            around[across.positive().index()] = row + 1 < rows ? stampAt(index + strides[2]) : null;
            around[across.negative().index()] = row > 0 ? stampAt(index - strides[2]) : null;
            draw(stamp, around, column, layer, row);
        }
    }

    /** Most solid cells are ground, which this settles at once. */
    private boolean isAmidItsLike(int index) {
        int number = numberAt(index);
        return numberAt(index + strides[0]) == number
                && numberAt(index - strides[0]) == number
                && numberAt(index + strides[1]) == number
                && numberAt(index - strides[1]) == number
                && numberAt(index + strides[2]) == number
                && numberAt(index - strides[2]) == number;
    }

    private int numberAt(int index) {
        return gathered == null ? blocks.numberAt(index) : gathered[index];
    }

    private @Nullable Stamp stampAt(int index) {
        int number = numberAt(index);
        return number == NOTHING || stamps[number].isEmpty ? null : stamps[number];
    }

    private void draw(Stamp stamp, @Nullable Stamp[] around, int column, int layer, int row) {
        int count = choose(stamp, around);
        int triangles = 0;
        for (int i = 0; i < count; i++) {
            triangles += chosen[i].style().shape().triangles();
        }
        if (triangles > 0 && picture.takes(triangles)) {
            for (int i = 0; i < count; i++) {
                chosen[i].add((float) stamp.index);
                for (Axis axis : AXES) {
                    chosen[i].add((float) (offset.along(axis) + (axis == along ? column : axis == up ? layer : row)));
                }
            }
        }
    }

    /** Puts the batches that a cell adds to in {@link #chosen}, and returns how many there are. */
    private int choose(Stamp stamp, @Nullable Stamp[] around) {
        int count = 0;
        boolean isSeen = false;
        for (Direction side : SIDES) {
            Stamp other = around[side.index()];
            boolean isOpen = other == null || !other.covers(stamp);
            isSeen |= isOpen;
            if (stamp.fills ? isOpen : other != null && side.axis() != up && stamp.joins(other)) {
                chosen[count++] = stamp.towards(side);
            }
        }
        if (!stamp.fills) {
            chosen[count++] = stamp.body;
        }
        if (!stamp.look.marking().isEmpty()) {
            chosen[count++] = stamp.marking;
        }
        return isSeen ? count : 0;
    }

    /** A look, with what is worked out once for all its cells. */
    private final class Stamp {
        final Look look;
        final int index;
        final boolean fills;
        final boolean isEmpty;
        final boolean hidesItself;
        final Batch body;
        final Batch marking;
        private final @Nullable Batch[] sides = new Batch[SIDES.length];

        Stamp(Look look, int index) {
            this.look = look;
            this.index = index;
            this.fills = look.fillsCell();
            this.isEmpty = look.body().isEmpty();
            this.hidesItself = covers(this);
            this.body = picture.batchOf(look.body(), look.colour().isClear(), false);
            this.marking = picture.batchOf(look.marking(), false, true);
        }

        /** Only its like covers a block that is not exact, so that a viewer can show it through the rest. */
        boolean covers(Stamp other) {
            return fills
                    && (!look.colour().isClear()
                            || (other.fills && other.look.colour().isClear()))
                    && (other.look.cause() == null || other.index == index);
        }

        boolean joins(Stamp other) {
            return !look.arm().isEmpty() && (other.fills || !other.look.arm().isEmpty());
        }

        /** Returns the face on one side of a full cell, or else the arm towards it. */
        Batch towards(Direction side) {
            Batch batch = sides[side.index()];
            if (batch == null) {
                Shape shape =
                        fills ? Shape.face(side) : look.arm().turned(Orientation.fromTopAndFront(up.positive(), side));
                batch = picture.batchOf(shape, look.colour().isClear(), false);
                sides[side.index()] = batch;
            }
            return batch;
        }
    }
}
