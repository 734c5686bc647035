package dev.thisway.cube;

/** How the cells of a box are numbered in a flat array. */
public record Grid(Size size, Order order) {
    /** The axes from the one that varies fastest to the one that varies slowest. */
    public enum Order {
        /** Luanti and 7 Days to Die. */
        XYZ(Axis.X, Axis.Y, Axis.Z),
        /** Minecraft. */
        XZY(Axis.X, Axis.Z, Axis.Y),
        YXZ(Axis.Y, Axis.X, Axis.Z),
        YZX(Axis.Y, Axis.Z, Axis.X),
        ZXY(Axis.Z, Axis.X, Axis.Y),
        /** Minecraft's Bedrock Edition. */
        ZYX(Axis.Z, Axis.Y, Axis.X);

        final Axis fastest;
        final Axis middle;
        final Axis slowest;

        Order(Axis fastest, Axis middle, Axis slowest) {
            this.fastest = fastest;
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
        int row = cell.along(order.middle) + cell.along(order.slowest) * size.along(order.middle);
        return cell.along(order.fastest) + row * size.along(order.fastest);
    }

    /** Returns the cell at a place in the array. */
    public Cell cellAt(int index) {
        if (index < 0 || index >= cellCount()) {
            throw new IllegalArgumentException("index " + index + " is outside " + size);
        }
        return new Cell(
                index / stride(Axis.X) % size.x(),
                index / stride(Axis.Y) % size.y(),
                index / stride(Axis.Z) % size.z());
    }

    /** Returns how far apart in the array two neighbours along an axis are. */
    public int stride(Axis axis) {
        int row = size.along(order.fastest);
        return axis == order.fastest ? 1 : axis == order.middle ? row : row * size.along(order.middle);
    }
}
