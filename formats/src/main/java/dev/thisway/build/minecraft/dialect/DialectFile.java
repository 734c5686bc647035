package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.List;
import java.util.Map;

/**
 * The tags of another edition's file, with the blocks unpacked. Each method throws {@code MalformedException} if it
 * meets tags that the format does not allow.
 */
public interface DialectFile {
    /** Blocks, and where their cell zero lies from the build's lowest corner. */
    record Part(DialectBlocks<?> blocks, Cell lowest) {}

    /** Returns the name and version of the format. */
    String format();

    /** Returns the size and where the build lies, in the game's words. */
    Map<String, Object> extent();

    List<Part> parts();

    int blockEntityCount();

    /** Returns the entities, with positions that count from the lowest corner. */
    List<Entity> entities();

    DialectFile turned(StateTurner states, Tally tally);

    Compound toRoot();
}
