package dev.thisway.build.minecraft;

import dev.thisway.build.Place;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a Sponge schematic's biomes. Version 3 has one for each cell, and version 2 one for each column. */
final class SpongeBiomes {
    private SpongeBiomes() {}

    static @Nullable Varints<String> read(Compound body, SpongeVersion version, Size size) {
        Compound section = version.section(body, "Biomes");
        if (!section.has(version.biomeKeys().data())) {
            return null;
        }
        return Varints.read(section, version.biomeKeys(), version.nests() ? size : columnsOf(size), name -> name);
    }

    private static Size columnsOf(Size size) {
        return new Size(size.x(), 1, size.z());
    }

    static Varints<String> turned(Varints<String> biomes, SpongeVersion version, Size size, BuildTurn buildTurn) {
        Blocks<String> moved =
                biomes.blocks().turned(buildTurn.orientation(), Outcome::exact, name -> name, new Tally());
        if (version.nests() || !buildTurn.turn().isTipped()) {
            return biomes.moved(moved);
        }
        return biomes.with(flattened(moved, buildTurn.orientation().apply(size), buildTurn.tally()));
    }

    /** The tipped map stands on edge. Each column takes the biome at its middle height, which loses any others. */
    private static Blocks<String> flattened(Blocks<String> map, Size size, Tally tally) {
        Grid edge = BuildTurn.layoutOf(map.layout().bounds().size()).grid();
        Layout columns = BuildTurn.layoutOf(columnsOf(size));
        if (edge.cellCount() == 0 && columns.cellCount() > 0) {
            throw new MalformedException("it has biomes but no cells");
        }
        IntUnaryOperator middleOf = index -> {
            Cell cell = columns.cellAt(index);
            return edge.indexOf(new Cell(
                    cell.x() % edge.size().x(),
                    size.y() / 2,
                    cell.z() % edge.size().z()));
        };
        short[] cells = new short[columns.cellCount()];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = (short) map.numberAt(middleOf.applyAsInt(index));
        }
        int layer = edge.size().x() * edge.size().z();
        for (int index = 0; index < edge.cellCount(); index++) {
            if (!map.stateAt(index).equals(map.stateAt(size.y() / 2 * layer + index % layer))) {
                tally.add(Causes.BIOMES, map.stateAt(index), 1, Place.NOWHERE);
            }
        }
        return new Blocks<>(columns, map.palette(), cells);
    }
}
