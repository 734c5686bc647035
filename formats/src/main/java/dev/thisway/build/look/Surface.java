package dev.thisway.build.look;

import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.blocks.Layout;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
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

    private final Picture picture;
    private final Blocks<?> blocks;
    private final Box bounds;
    private final Stamp[] stamps;
    private final Vec3 offset;
    private final long layersKept;
    private final Batch[] chosen = new Batch[SIDES.length + 2];

    /** How far apart neighbours along x, y and z are in the array. */
    private final int[] strides = new int[3];

    /** For a list of cells, the number in the palette of each cell of its bounds. */
    private int @Nullable [] gathered;

    Surface(Picture picture, Appearance.Region region, List<Look> looks, int firstLook, int layers) {
        this.picture = picture;
        this.blocks = region.blocks();
        this.bounds = blocks.layout().bounds();
        this.offset = Vec3.from(bounds.min().plus(region.shift())).minus(picture.min());
        this.layersKept = Math.min(bounds.size().y(), layers - (long) offset.y());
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
            if (cell.y() < layersKept) {
                draw(stamps[blocks.numberAt(index)], alone, cell.x(), cell.y(), cell.z());
            }
        }
    }

    private void drawFromTop(Grid grid) {
        int width = grid.size().x();
        boolean yIsSlowest = grid.order() == Grid.Order.XZY;
        strides[0] = 1;
        strides[1] = yIsSlowest ? width * grid.size().z() : width;
        strides[2] = yIsSlowest ? width : width * grid.size().y();
        for (long y = layersKept - 1; y >= 0; y--) {
            for (int z = 0; z < grid.size().z(); z++) {
                drawRow((int) y, z);
            }
        }
    }

    private void drawRow(int y, int z) {
        @Nullable Stamp[] around = new Stamp[SIDES.length];
        int width = bounds.size().x();
        boolean isInner =
                y > 0 && y + 1 < layersKept && z > 0 && z + 1 < bounds.size().z();
        for (int x = 0, index = y * strides[1] + z * strides[2]; x < width; x++, index++) {
            Stamp stamp = stampAt(index);
            if (stamp == null || (isInner && x > 0 && x + 1 < width && stamp.hidesItself && isAmidItsLike(index))) {
                continue;
            }
            around[Direction.POS_X.index()] = x + 1 < width ? stampAt(index + 1) : null;
            around[Direction.NEG_X.index()] = x > 0 ? stampAt(index - 1) : null;
            around[Direction.POS_Y.index()] = y + 1 < layersKept ? stampAt(index + strides[1]) : null;
            around[Direction.NEG_Y.index()] = y > 0 ? stampAt(index - strides[1]) : null;
            around[Direction.POS_Z.index()] = z + 1 < bounds.size().z() ? stampAt(index + strides[2]) : null;
            around[Direction.NEG_Z.index()] = z > 0 ? stampAt(index - strides[2]) : null;
            draw(stamp, around, x, y, z);
        }
    }

    /** Most solid cells are ground, which this settles at once. */
    private boolean isAmidItsLike(int index) {
        int number = numberAt(index);
        return numberAt(index + 1) == number
                && numberAt(index - 1) == number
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

    private void draw(Stamp stamp, @Nullable Stamp[] around, int x, int y, int z) {
        int count = choose(stamp, around);
        int triangles = 0;
        for (int i = 0; i < count; i++) {
            triangles += chosen[i].style().shape().triangles();
        }
        if (triangles > 0 && picture.takes(triangles)) {
            for (int i = 0; i < count; i++) {
                chosen[i].add((float) stamp.index);
                chosen[i].add((float) (offset.x() + x));
                chosen[i].add((float) (offset.y() + y));
                chosen[i].add((float) (offset.z() + z));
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
            if (stamp.fills ? isOpen : other != null && side.axis() != Axis.Y && stamp.joins(other)) {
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
                Shape shape = fills
                        ? Shape.face(side)
                        : look.arm().turned(Orientation.fromTopAndFront(Direction.POS_Y, side));
                batch = picture.batchOf(shape, look.colour().isClear(), false);
                sides[side.index()] = batch;
            }
            return batch;
        }
    }
}
