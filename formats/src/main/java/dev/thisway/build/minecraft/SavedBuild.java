package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tags of one file format, with the blocks unpacked. A turn replaces only the tags that it understands.
 *
 * <p>Each method throws {@code MalformedException} if it meets tags that the format does not allow.
 */
sealed interface SavedBuild permits Sponge, Litematic, Structure {
    /** Returns the tags, in which the blocks may be out of date. */
    Compound root();

    String extension();

    /** Returns the name and version of the format. */
    String format();

    /** Returns the size and where the build lies, in the game's words. */
    Map<String, Object> extent();

    List<Blocks<BlockState>> blocks();

    /** Returns the blocks, each part with its place. */
    default List<Comparators.Part> parts() {
        return blocks().stream()
                .map(blocks -> new Comparators.Part(blocks, Cell.ORIGIN))
                .toList();
    }

    /** Returns the game's data version, or 0 if the file gives none. */
    int dataVersion();

    /** Returns the states of every palette. */
    default List<BlockState> states() {
        return blocks().stream().flatMap(blocks -> blocks.palette().stream()).toList();
    }

    int blockEntityCount();

    /** Returns the tags that hold an entity each. */
    List<Compound> entities();

    default int entityCount() {
        return entities().size();
    }

    /** Returns the entities that have a position, as the game saves them, counted from the lowest corner. */
    List<Entity> placedEntities();

    SavedBuild turned(BuildTurn buildTurn);

    Compound toRoot();

    static List<Entity> placed(List<Compound> tags, String position, Function<Compound, Entity> reader, Cell shift) {
        return tags.stream()
                .filter(tag -> Coordinates.hasPoint(tag, position))
                .map(tag -> reader.apply(tag).asTheGameSavesIt(shift))
                .toList();
    }

    /** Starts an extent from a size and, if there is a paste origin, the lowest corner as seen from there. */
    static Map<String, Object> extentOf(Size size, @Nullable Cell corner) {
        Map<String, Object> extent = new LinkedHashMap<>(Map.of("size", size));
        if (corner != null) {
            extent.put("paste origin", Cell.ORIGIN.minus(corner));
        }
        return extent;
    }
}
