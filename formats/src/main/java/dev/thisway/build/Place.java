package dev.thisway.build;

import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where something is in the input.
 *
 * @param cell its cell, counted as the file does, if it is on a grid
 * @param name the region, file or path that holds it, or empty
 * @param point where it is in the whole build, if that is known. Cells have their centres at whole numbers.
 */
public record Place(
        @Nullable Cell cell, String name, @Nullable Vec3 point) {
    public static final Place NOWHERE = named("");

    public static Place of(Cell cell) {
        return new Place(cell, "", Vec3.from(cell));
    }

    public static Place named(String name) {
        return new Place(null, name, null);
    }

    public static Place named(String name, @Nullable Vec3 point) {
        return new Place(null, name, point);
    }

    /**
     * Returns this place in a part of a build as a place in the whole.
     *
     * @param part its name, or empty if it needs none
     * @param origin where its cells count from
     */
    public Place inside(String part, Cell origin) {
        String path = name.isEmpty() || part.isEmpty() ? name + part : name + " in " + part;
        return new Place(cell, path, point == null ? null : point.plus(Vec3.from(origin)));
    }

    /** Returns text such as "(3, 1, 4) in Tower", or nothing if the place is not known. */
    @Override
    public String toString() {
        return cell == null ? name : cell + (name.isEmpty() ? "" : " in " + name);
    }
}
