package dev.thisway.build.look;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The faces of a build that can be seen, grouped by shape. */
public final class Picture {
    private final Map<Batch.Style, Batch> batches = new LinkedHashMap<>();
    private final Vec3 min;
    private final Vec3 max;
    private long trianglesLeft;
    private long leftOut;

    private Picture(List<Vec3> corners, long mostTriangles) {
        min = corners.stream().reduce(Picture::lower).orElse(Vec3.ZERO);
        max = corners.stream()
                .map(Vec3::negated)
                .reduce(Picture::lower)
                .orElse(Vec3.ZERO)
                .negated();
        trianglesLeft = mostTriangles;
    }

    /**
     * Finds what can be seen.
     *
     * @param layers how many layers of cells to keep, from the bottom; parts are always kept
     * @param mostTriangles past this, the lowest cells or the last parts are left out
     */
    public static Picture of(Appearance appearance, int layers, long mostTriangles) {
        Picture picture = new Picture(cornersOf(appearance), mostTriangles);
        int firstLook = 0;
        for (Appearance.Region region : appearance.regions()) {
            int count = region.blocks().palette().size();
            new Surface(
                            picture,
                            appearance.compass(),
                            region,
                            appearance.looks().subList(firstLook, firstLook + count),
                            firstLook,
                            layers)
                    .draw();
            firstLook += count;
        }
        for (Affine part : appearance.parts()) {
            picture.addPart(part, appearance.looks().get(firstLook), firstLook++);
        }
        return picture;
    }

    private static List<Vec3> cornersOf(Appearance appearance) {
        List<Vec3> corners = new ArrayList<>();
        for (Appearance.Region region : appearance.regions()) {
            Box box = region.blocks().layout().bounds();
            corners.add(Vec3.from(box.min().plus(region.shift())).minus(Vec3.ONE.times(0.5)));
            corners.add(Vec3.from(box.max().plus(region.shift())).plus(Vec3.ONE.times(0.5)));
        }
        for (Affine part : appearance.parts()) {
            Vec3 reach = Vec3.ZERO;
            for (Axis axis : Axis.values()) {
                Vec3 edge = part.matrix().column(axis);
                reach = reach.plus(new Vec3(Math.abs(edge.x()), Math.abs(edge.y()), Math.abs(edge.z())).times(0.5));
            }
            corners.add(part.position().minus(reach));
            corners.add(part.position().plus(reach));
        }
        return corners;
    }

    private static Vec3 lower(Vec3 a, Vec3 b) {
        return new Vec3(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
    }

    private void addPart(Affine part, Look look, int lookIndex) {
        if (look.body().isEmpty()
                || !takes(look.body().triangles() + look.marking().triangles())) {
            return;
        }
        addPart(part, batchOf(look.body(), look.colour().isClear(), false), lookIndex);
        if (!look.marking().isEmpty()) {
            addPart(part, batchOf(look.marking(), false, true), lookIndex);
        }
    }

    private void addPart(Affine part, Batch batch, int lookIndex) {
        batch.add((float) lookIndex);
        add(batch, part.position().minus(min));
        for (Axis axis : Axis.values()) {
            add(batch, part.matrix().column(axis));
        }
    }

    private static void add(Batch batch, Vec3 vector) {
        for (Axis axis : Axis.values()) {
            batch.add((float) vector.along(axis));
        }
    }

    Batch batchOf(Shape shape, boolean isClear, boolean isMarking) {
        return batches.computeIfAbsent(new Batch.Style(shape, isClear, isMarking), Batch::new);
    }

    /** Returns whether one more block or part fits, and counts it if not. After the first that does not, none does. */
    boolean takes(int triangles) {
        trianglesLeft -= triangles;
        leftOut += trianglesLeft < 0 ? 1 : 0;
        return trianglesLeft >= 0;
    }

    public List<Batch> batches() {
        return batches.values().stream()
                .filter(batch -> batch.copies().hasRemaining())
                .toList();
    }

    /** Returns the lowest corner of the whole build. Cells have their centres at whole numbers. */
    public Vec3 min() {
        return min;
    }

    public Vec3 max() {
        return max;
    }

    /** Returns how many blocks or parts that could be seen did not fit. */
    public long leftOut() {
        return leftOut;
    }
}
