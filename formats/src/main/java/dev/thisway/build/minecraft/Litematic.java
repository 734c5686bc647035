package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.spi.Limits;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Litematica schematic: named regions around one origin, about which they all turn. */
record Litematic(Compound root, List<LitematicRegion> regions, Box bounds) implements SavedBuild {
    static final String EXTENSION = ".litematic";

    private static final String REGIONS = "Regions";
    private static final String PREVIEW = "PreviewImageData";

    /** The last version that was written for 1.12. */
    private static final int LAST_OLD_VERSION = 4;

    static Litematic read(Compound root) {

        Compound tags = root.require(REGIONS, Compound.class);
        List<LitematicRegion> regions = new ArrayList<>();
        long cells = 0;
        for (int i = 0; i < tags.size(); i++) {
            try {
                Compound region = TagType.expect(tags.valueAt(i), Compound.class, REGIONS);
                cells +=
                        BuildTurn.layoutOf(LitematicRegion.boxOf(region).size()).cellCount();
                if (cells > Limits.CELLS) {
                    throw new MalformedException(
                            "with it the regions are past the limit of " + Limits.CELLS + " cells");
                }
                regions.add(LitematicRegion.read(tags.keyAt(i), region));
            } catch (MalformedException e) {
                throw new MalformedException("region '" + tags.keyAt(i) + "': " + e.getMessage());
            }
        }
        return of(root, regions);
    }

    private static Litematic of(Compound root, List<LitematicRegion> regions) {
        Box bounds = regions.stream()
                .map(region -> LitematicRegion.boxOf(region.tags()))
                .filter(box -> box.size().volume() > 0)
                .reduce(Litematic::around)
                .orElse(Box.of(new Size(0, 0, 0)));
        return new Litematic(withRegions(root, regions, LitematicRegion::tags), regions, bounds);
    }

    static Box around(Box a, Box b) {
        return Box.spanning(
                Box.spanning(a.min(), b.min()).min(),
                Box.spanning(a.max(), b.max()).max());
    }

    private static Compound withRegions(
            Compound root, List<LitematicRegion> regions, Function<LitematicRegion, Compound> tagsOf) {
        Map<String, Compound> tags = new LinkedHashMap<>();
        regions.forEach(region -> tags.put(region.name(), tagsOf.apply(region)));
        return root.with(REGIONS, Compound.of(tags));
    }

    @Override
    public String extension() {
        return EXTENSION;
    }

    @Override
    public int dataVersion() {
        int given = root.number("MinecraftDataVersion").intValue();
        return given == 0 && root.has("Version") && root.number("Version").intValue() <= LAST_OLD_VERSION
                ? GameVersions.FLATTENING - 1
                : given;
    }

    @Override
    public List<Comparators.Part> parts() {
        return regions.stream()
                .map(region -> new Comparators.Part(
                        region.blocks(),
                        LitematicRegion.boxOf(region.tags()).min().minus(bounds.min())))
                .toList();
    }

    /** Returns where the schematic's origin was in the world, if the file tells. */
    @Nullable
    Cell worldOrigin() {
        return regions.stream()
                .flatMap(region -> region.worldOrigin().stream())
                .findFirst()
                .orElse(null);
    }

    @Override
    public String format() {
        return "Minecraft Litematica schematic, version " + root.number("Version");
    }

    @Override
    public Map<String, Object> extent() {
        Map<String, Object> extent = SavedBuild.extentOf(bounds.size(), bounds.min());
        extent.put(
                "regions",
                regions.stream().map(region -> NbtFile.readable(region.name())).toList());
        return extent;
    }

    @Override
    public List<Blocks<BlockState>> blocks() {
        return regions.stream().map(LitematicRegion::blocks).toList();
    }

    @Override
    public int blockEntityCount() {
        return countInRegions(LitematicRegion.BLOCK_ENTITIES);
    }

    @Override
    public List<Compound> entities() {
        List<Compound> all = new ArrayList<>();
        regions.forEach(region -> all.addAll(region.tags().children(LitematicRegion.ENTITIES)));
        return all;
    }

    @Override
    public int entityCount() {
        return countInRegions(LitematicRegion.ENTITIES);
    }

    private int countInRegions(String key) {
        return regions.stream().mapToInt(region -> region.tags().count(key)).sum();
    }

    @Override
    public List<Entity> placedEntities() {
        List<Entity> all = new ArrayList<>();
        for (LitematicRegion region : regions) {
            List<Compound> tags = region.tags().children(LitematicRegion.ENTITIES);
            all.addAll(
                    SavedBuild.placed(tags, "Pos", Entity::of, region.position().minus(bounds.min())));
        }
        return all;
    }

    @Override
    public Litematic turned(BuildTurn buildTurn) {
        Cell worldOrigin = worldOrigin();
        List<LitematicRegion> turned = new ArrayList<>();
        for (LitematicRegion region : regions) {
            BuildTurn part = buildTurn.part();
            turned.add(region.turned(part, bounds, worldOrigin));
            String name = regions.size() > 1 ? NbtFile.readable(region.name()) : "";
            Cell origin = LitematicRegion.boxOf(region.tags()).min().minus(bounds.min());
            buildTurn.tally().include(part.tally().toReport(), name, origin);
        }
        SplitChests.check(regions, bounds.min(), buildTurn);
        return of(root.update("Metadata", Compound.class, metadata -> turnMetadata(metadata, buildTurn)), turned);
    }

    private static Compound turnMetadata(Compound metadata, BuildTurn buildTurn) {
        if (metadata.has(PREVIEW)) {
            buildTurn.tally().note("the preview picture is left out, as it would show the old build");
        }
        return metadata.without(PREVIEW).update("EnclosingSize", Compound.class, tag -> {
            Cell size = buildTurn.orientation().apply(Coordinates.Keys.XYZ.require(tag));
            return Coordinates.cellLike(tag, new Cell(Math.abs(size.x()), Math.abs(size.y()), Math.abs(size.z())));
        });
    }

    @Override
    public Compound toRoot() {
        return withRegions(root, regions, LitematicRegion::toTags);
    }
}
