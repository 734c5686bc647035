package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Litematica's first version wraps each entity and block entity, with its position beside it. The position in the data
 * itself is the world's, and is replaced on loading.
 */
public final class FirstLitematics {
    private static final String REGIONS = "Regions";
    private static final String ENTITY = "EntityData";
    private static final String BLOCK_ENTITY = "TileNBT";
    private static final List<String> AXES = List.of("x", "y", "z");

    private FirstLitematics() {}

    public static boolean isOne(Compound root) {
        return root.has(REGIONS) && root.number("Version").intValue() == 1;
    }

    /** Returns the tags as the later versions have them. */
    public static Compound unwrap(Compound root) {
        return eachRegion(
                root,
                region -> region.updateChildren(
                                "TileEntities",
                                tag -> Coordinates.Keys.XYZ.write(
                                        tag.child(BLOCK_ENTITY), Coordinates.Keys.XYZ.require(tag)))
                        .updateChildren(
                                "Entities",
                                tag -> tag.child(ENTITY)
                                        .with(
                                                "Pos",
                                                TagList.of(AXES.stream()
                                                        .map(axis ->
                                                                tag.number(axis).doubleValue())
                                                        .toList()))));
    }

    public static Compound wrap(Compound root) {
        return eachRegion(
                root,
                region -> region.updateChildren(
                                "TileEntities",
                                data -> Coordinates.Keys.XYZ
                                        .write(Compound.EMPTY, Coordinates.Keys.XYZ.require(data))
                                        .with(BLOCK_ENTITY, data))
                        .updateChildren("Entities", data -> {
                            Vec3 position = Coordinates.requirePoint(data, "Pos");
                            return Compound.EMPTY
                                    .with("x", position.x())
                                    .with("y", position.y())
                                    .with("z", position.z())
                                    .with(ENTITY, data);
                        }));
    }

    private static Compound eachRegion(Compound root, UnaryOperator<Compound> change) {
        return root.update(
                REGIONS,
                Compound.class,
                regions ->
                        regions.updateAll((name, tag) -> change.apply(TagType.expect(tag, Compound.class, REGIONS))));
    }
}
