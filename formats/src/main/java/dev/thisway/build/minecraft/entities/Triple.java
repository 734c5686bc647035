package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A tag that holds three coordinates, however it spells them. Whole numbers are a cell, and any others a point. */
final class Triple {
    /** The game packs a cell into a long as 26 bits of x, 26 of z and 12 of y. */
    private static final int LEVEL_BITS = 26;

    private static final int HEIGHT_BITS = 12;

    private Triple() {}

    /** Tells a list, array or compound of three coordinates. A long may be one too, if a rule says so. */
    static boolean isOne(Object tag) {
        return Coordinates.cell(tag) != null || Coordinates.vector(tag) != null;
    }

    /** Returns the changed tag, or null if it is no triple. */
    static @Nullable Object change(Object tag, UnaryOperator<Cell> asCell, UnaryOperator<Vec3> asPoint) {
        if (tag instanceof Long packed) {
            return pack(asCell.apply(unpack(packed)));
        } else if (tag instanceof Compound tags) {
            return changeCompound(tags, asCell, asPoint);
        }
        Cell cell = Coordinates.cell(tag);
        Vec3 point = tag instanceof TagList ? Coordinates.vector(tag) : null;
        if (cell != null) {
            return Coordinates.cellLike(tag, asCell.apply(cell));
        }
        return point == null ? null : Coordinates.listLike(tag, asPoint.apply(point));
    }

    private static @Nullable Object changeCompound(
            Compound tags, UnaryOperator<Cell> asCell, UnaryOperator<Vec3> asPoint) {
        Coordinates.Keys keys = Coordinates.Keys.ofBare(tags);
        Cell cell = keys.read(tags);
        if (cell == null) {
            return null;
        } else if (!(tags.get(keys.x()) instanceof Double || tags.get(keys.x()) instanceof Float)) {
            return keys.write(tags, asCell.apply(cell));
        }
        Vec3 image = asPoint.apply(new Vec3(
                tags.number(keys.x()).doubleValue(),
                tags.number(keys.y()).doubleValue(),
                tags.number(keys.z()).doubleValue()));
        return tags.withNumber(keys.x(), image.x())
                .withNumber(keys.y(), image.y())
                .withNumber(keys.z(), image.z());
    }

    private static Cell unpack(long packed) {
        return new Cell(
                (int) (packed >> (LEVEL_BITS + HEIGHT_BITS)),
                (int) (packed << (2 * LEVEL_BITS) >> (2 * LEVEL_BITS)),
                (int) (packed << LEVEL_BITS >> (LEVEL_BITS + HEIGHT_BITS)));
    }

    private static long pack(Cell cell) {
        long level = (1L << LEVEL_BITS) - 1;
        long height = (1L << HEIGHT_BITS) - 1;
        return (cell.x() & level) << (LEVEL_BITS + HEIGHT_BITS)
                | (cell.z() & level) << HEIGHT_BITS
                | (cell.y() & height);
    }
}
