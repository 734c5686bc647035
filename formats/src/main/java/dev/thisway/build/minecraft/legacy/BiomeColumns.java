package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.Place;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.util.Arrays;

/** MCEdit's biomes: a byte for each column. */
final class BiomeColumns {
    private BiomeColumns() {}

    /** MCEdit fills the array with zeros, or with -1, where it has copied no biomes. */
    static boolean areSet(byte[] biomes) {
        return !isUniform(biomes) || (biomes.length > 0 && biomes[0] != 0 && biomes[0] != -1);
    }

    private static boolean isUniform(byte[] biomes) {
        return biomes.length == 0 || Arrays.equals(biomes, 1, biomes.length, biomes, 0, biomes.length - 1);
    }

    static byte[] turned(byte[] biomes, Size size, WorldTurn turn, Tally tally) {
        if (biomes.length != (long) size.x() * size.z() || size.volume() == 0) {
            tally.add(Causes.DATA, "biomes that do not fit the size", isUniform(biomes) ? 0 : 1, Place.NOWHERE);
            return biomes;
        } else if (!turn.isTipped()) {
            return new Layout.Dense(new Grid(new Size(size.x(), 1, size.z()), Grid.Order.XZY))
                    .move(biomes, turn.orientation());
        }
        // The tipped map stands on edge, so only one biome for the whole build is still right.
        tally.add(Causes.BIOMES, "biomes", isUniform(biomes) ? 0 : 1, Place.NOWHERE);
        Size newSize = turn.orientation().apply(size);
        byte[] middle = new byte[newSize.x() * newSize.z()];
        Arrays.fill(middle, biomes[size.z() / 2 * size.x() + size.x() / 2]);
        return middle;
    }
}
