package dev.thisway.build.look;

import dev.thisway.build.grid.Blocks;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.space.Affine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a build looks like, in its game's own axes.
 *
 * @param looks those of each region's palette in turn, then one for each part
 * @param parts each takes a look's cell to its place and size in the world
 */
public record Appearance(
        Compass compass, List<Look> looks, List<Region> regions, List<Affine> parts, List<Marker> markers) {
    /** That of a build which cannot be drawn. */
    public static final Appearance NOTHING = new Appearance(Compass.Y_UP_Z_SOUTH, List.of(), List.of(), List.of());

    /** Cells, and where their origin lies in the build. */
    @SuppressWarnings("exports") // Only games and Picture look inside.
    public record Region(Blocks<?> blocks, Cell shift) {}

    public Appearance {
        looks = List.copyOf(looks);
        regions = List.copyOf(regions);
        parts = List.copyOf(parts);
        markers = List.copyOf(markers);
    }

    public Appearance(Compass compass, List<Look> looks, List<Region> regions, List<Affine> parts) {
        this(compass, looks, regions, parts, List.of());
    }

    public Appearance withMarkers(List<Marker> newMarkers) {
        return new Appearance(compass, looks, regions, parts, newMarkers);
    }

    /** Describes a build that is one set of cells. */
    @SuppressWarnings("exports")
    public static <S> Appearance of(Compass compass, Blocks<S> blocks, Function<S, Look> lookOf) {
        List<Look> looks = blocks.palette().stream().map(lookOf).toList();
        return new Appearance(compass, looks, List.of(new Region(blocks, Cell.ORIGIN)), List.of());
    }

    /** Returns how many cells have each look. */
    long[] cellsByLook() {
        long[] counts = new long[looks.size()];
        int firstLook = 0;
        for (Region region : regions) {
            for (Blocks.StateCount<?> use : region.blocks.census()) {
                counts[firstLook + region.blocks.numberAt(use.first())] = use.count();
            }
            firstLook += region.blocks.palette().size();
        }
        return counts;
    }

    Map<String, Long> cellsByName() {
        long[] counts = cellsByLook();
        Map<String, Long> byName = new HashMap<>();
        for (int i = 0; i < counts.length; i++) {
            byName.merge(looks.get(i).name(), counts[i], Long::sum);
        }
        return byName;
    }

    Appearance withLooks(List<Look> newLooks) {
        return new Appearance(compass, newLooks, regions, parts, markers);
    }
}
