package dev.thisway.build.sevendays;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.CellRecords;
import dev.thisway.cube.Grid;
import dev.thisway.sevendays.BlockWord;

/**
 * The sections of a {@code .tts} file, in their order there. The arrays have an element for each cell, and are never
 * changed.
 *
 * @param blocks each state is a block word
 * @param density negative in solid ground
 * @param paint a byte for each of a block's own six faces, and two spare
 * @param strayBytes what some editors leave after the last section, where the game does not look
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a wrapper for each array would add nothing.
record Tts(
        TtsHeader header,
        Blocks<Integer> blocks,
        byte[] density,
        short[] damage,
        CellRecords paint,
        CellRecords water,
        PositionedRecords tileEntities,
        PositionedRecords triggers,
        byte[] strayBytes) {
    Grid grid() {
        return header.grid();
    }

    BlockWord word() {
        return header.word();
    }

    Tts withTileEntities(PositionedRecords entities) {
        return new Tts(header, blocks, density, damage, paint, water, entities, triggers, strayBytes);
    }

    int idAt(int cell) {
        return word().id(blocks.stateAt(cell));
    }
}
