package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Returns the states of every palette. */
    default List<BlockState> states() {
        return blocks().stream().flatMap(blocks -> blocks.palette().stream()).toList();
    }

    int blockEntityCount();

    /** Returns the tags that hold an entity each. */
    List<Compound> entities();

    SavedBuild turned(BuildTurn buildTurn);

    Compound toRoot();

    /** Starts an extent from a size and, if there is a paste origin, the lowest corner as seen from there. */
    static Map<String, Object> extentOf(Size size, @Nullable Cell corner) {
        Map<String, Object> extent = new LinkedHashMap<>(Map.of("size", size));
        if (corner != null) {
            extent.put("paste origin", Cell.ORIGIN.minus(corner));
        }
        return extent;
    }
}
