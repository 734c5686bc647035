package dev.thisway.build.minecraft;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A shape clipped to its cell, as voxels, so that lists of boxes which fill the same space give the same object. */
final class Solid {
    /** Half a pixel, the finest step in the game's shapes. */
    private static final int SIDE = 32;

    private static final Grid GRID = new Grid(new Size(SIDE, SIDE, SIDE), Grid.Order.XYZ);
    private static final Map<String, Solid> PARSED = new HashMap<>();
    private static final Map<BitSet, Solid> DISTINCT = new HashMap<>();

    private final List<Box> boxes;
    private final int volume;
    private final Solid[] images = new Solid[48];

    private Solid(List<Box> boxes, int volume) {
        this.boxes = boxes;
        this.volume = volume;
    }

    /** Reads {@code [AABB[0.0, 0.0, 0.0] -> [1.0, 0.5, 1.0], ...]}. */
    static Solid parse(String text) {
        return PARSED.computeIfAbsent(text, unused -> {
            int[] n = Pattern.compile("-?\\d[-.\\dE]*")
                    .matcher(text)
                    .results()
                    .mapToInt(number ->
                            (int) Math.max(0, Math.min(SIDE, Math.round(Double.parseDouble(number.group()) * SIDE))))
                    .toArray();
            List<Box> boxes = new ArrayList<>();
            for (int i = 0; i < n.length; i += 6) {
                boxes.add(new Box(
                        new Cell(n[i], n[i + 1], n[i + 2]),
                        new Size(n[i + 3] - n[i], n[i + 4] - n[i + 1], n[i + 5] - n[i + 2])));
            }
            return of(boxes);
        });
    }

    private static Solid of(List<Box> boxes) {
        BitSet voxels = new BitSet();
        for (Box box : boxes) {
            for (int row = 0; row < box.size().y() * box.size().z(); row++) {
                int start = box.min().x()
                        + SIDE
                                * (box.min().y()
                                        + row % box.size().y()
                                        + SIDE
                                                * (box.min().z()
                                                        + row / box.size().y()));
                voxels.set(start, start + box.size().x());
            }
        }
        return DISTINCT.computeIfAbsent(voxels, added -> new Solid(boxes, added.cardinality()));
    }

    Solid turned(Orientation turn) {
        if (images[turn.index()] == null) {
            images[turn.index()] = of(boxes.stream()
                    .map(box -> turn.applyWithin(GRID.size(), box))
                    .toList());
        }
        return images[turn.index()];
    }

    boolean isFull() {
        return volume == GRID.cellCount();
    }

    boolean isSymmetric() {
        return Orientation.all().stream().allMatch(turn -> turned(turn).equals(this));
    }
}
