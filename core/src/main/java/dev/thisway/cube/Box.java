package dev.thisway.cube;

/** The cells from a lowest corner over a size. */
public record Box(Cell min, Size size) {
    /** Returns the box whose lowest cell is the origin. */
    public static Box of(Size size) {
        return new Box(Cell.ORIGIN, size);
    }

    /** Returns the smallest box that holds both cells. */
    public static Box spanning(Cell a, Cell b) {
        Cell min = new Cell(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
        Cell max = new Cell(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
        Cell extent = max.minus(min).plus(new Cell(1, 1, 1));
        return new Box(min, new Size(extent.x(), extent.y(), extent.z()));
    }

    /** Returns the highest cell inside the box. Along an axis on which the box is empty, it lies below the lowest. */
    public Cell max() {
        return min.plus(new Cell(size.x() - 1, size.y() - 1, size.z() - 1));
    }

    public boolean contains(Cell cell) {
        return spans(min.x(), size.x(), cell.x())
                && spans(min.y(), size.y(), cell.y())
                && spans(min.z(), size.z(), cell.z());
    }

    private static boolean spans(int start, int length, int at) {
        return at >= start && (long) at - start < length;
    }
}
