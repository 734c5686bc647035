package dev.thisway.cube;

/** How the cells of a box are numbered in a flat array. */
public record Grid(Size size, Order order) {
    /** The axes from the one that varies fastest to the one that varies slowest. */
    public enum Order {
        /** Luanti and 7 Days to Die. */
        XYZ(Axis.Y, Axis.Z),
        /** Minecraft. */
        XZY(Axis.Z, Axis.Y);

        final Axis middle;
        final Axis slowest;

        Order(Axis middle, Axis slowest) {
            this.middle = middle;
            this.slowest = slowest;
        }
    }

    public Grid {
        if (size.volume() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("an array cannot hold " + size + " cells");
        }
    }

    public int cellCount() {
        return size.x() * size.y() * size.z();
    }

    /**
     * Returns a cell's place in the array.
     *
     * @throws IllegalArgumentException if it lies outside the grid
     */
    public int indexOf(Cell cell) {
        if (!Box.of(size).contains(cell)) {
            throw new IllegalArgumentException("cell " + cell + " is outside " + size);
        }
        int row = order == Order.XYZ ? cell.y() + cell.z() * size.y() : cell.z() + cell.y() * size.z();
        return cell.x() + row * size.x();
    }

    /** Returns the cell at a place in the array. */
    public Cell cellAt(int index) {
        if (index < 0 || index >= cellCount()) {
            throw new IllegalArgumentException("index " + index + " is outside " + size);
        }
        int row = index / size.x();
        int x = index - row * size.x();
        return order == Order.XYZ
                ? new Cell(x, row % size.y(), row / size.y())
                : new Cell(x, row / size.z(), row % size.z());
    }

    /** Returns how far apart in the array two neighbours along an axis are. */
    int stride(Axis axis) {
        return axis == Axis.X ? 1 : axis == order.middle ? size.x() : size.x() * size.along(order.middle);
    }
}
