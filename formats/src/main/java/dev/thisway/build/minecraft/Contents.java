package dev.thisway.build.minecraft;

import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.entities.BlockEntityIds;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.Origin;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What all three formats can hold, for writing a build in another than its own. Positions count from the lowest corner.
 *
 * @param blocks a whole box, with {@link #VOID} where the build leaves the world alone
 * @param blockEntities the data of each, with an id and without a position
 * @param corner the lowest corner as seen from the paste origin, if there is one
 * @param world where that corner stood in the world, if the file tells
 */
record Contents(
        Blocks<BlockState> blocks,
        Map<Cell, Compound> blockEntities,
        List<Entity> entities,
        @Nullable Cell corner,
        @Nullable Cell world,
        Credits credits,
        int dataVersion) {
    static final BlockState VOID = new BlockState("(void)", Map.of());

    /** The block that Litematica and WorldEdit pass by, and that a structure block leaves out. */
    static final BlockState VOID_BLOCK = new BlockState("minecraft:structure_void", Map.of());

    static boolean isVoid(BlockState state) {
        return state.equals(VOID) || BlockState.shortId(state.name()).equals("structure_void");
    }

    /** Reads a build's contents, and reports what they leave out. */
    static Contents of(SavedBuild saved, Tally tally) {
        if (saved instanceof Sponge sponge) {
            return of(sponge, tally);
        }
        return saved instanceof Litematic litematic ? of(litematic, tally) : of((Structure) saved, tally);
    }

    private static Contents of(Sponge sponge, Tally tally) {
        Gathering gathering = new Gathering(sponge.size(), tally);
        sponge.blocks().forEach(blocks -> gathering.addBlocks(blocks, Cell.ORIGIN));
        for (Compound tag : sponge.blockEntities()) {
            gathering.addBlockEntity(
                    Coordinates.cell(tag.get("Pos")),
                    Cell.ORIGIN,
                    SpongeVersion.idOf(tag),
                    sponge.version().dataOf(tag));
        }
        gathering.addEntities(sponge, Cell.ORIGIN);
        tally.add(Causes.FORMAT, "biomes", sponge.biomes() == null ? 0 : 1, Place.NOWHERE);
        return gathering.done(sponge.origin().corner(), sponge.origin().world(), sponge.body(), sponge.dataVersion());
    }

    private static Contents of(Litematic litematic, Tally tally) {
        Box bounds = litematic.bounds();
        Gathering gathering = new Gathering(bounds.size(), tally);
        for (LitematicRegion region : litematic.regions()) {
            Compound tags = region.tags();
            Cell lowest = LitematicRegion.boxOf(tags).min().minus(bounds.min());
            gathering.addBlocks(region.blocks(), lowest);
            for (Compound tag : tags.children(LitematicRegion.BLOCK_ENTITIES)) {
                gathering.addBlockEntity(Coordinates.Keys.XYZ.read(tag), lowest, Entity.idOf(tag), tag);
            }

            LitematicRegion.TICKS.forEach(key ->
                    tally.add(Causes.FORMAT, "pending ticks", tags.children(key).size(), Place.NOWHERE));
        }
        gathering.addEntities(litematic, Cell.ORIGIN);
        if (litematic.regions().size() > 1) {
            tally.note("the regions become one box");
        }
        Cell origin = litematic.worldOrigin();
        return gathering.done(
                bounds.min(),
                origin == null ? null : origin.plus(bounds.min()),
                litematic.root(),
                litematic.dataVersion());
    }

    private static Contents of(Structure structure, Tally tally) {
        Box box = Box.of(structure.size());
        Layout listed = structure.variants().get(0).layout();
        Box bounds = listed.cellCount() == 0
                ? box
                : box.size().volume() == 0 ? listed.bounds() : Litematic.around(box, listed.bounds());
        Cell shift = Cell.ORIGIN.minus(bounds.min());
        Gathering gathering = new Gathering(bounds.size(), tally);
        gathering.addBlocks(structure.variants().get(0), shift);
        for (Compound block : structure.blockEntities()) {
            gathering.addBlockEntity(
                    Structure.cellOf(block), shift, Entity.idOf(block.child("nbt")), block.child("nbt"));
        }
        gathering.addEntities(structure, shift);
        tally.add(Causes.FORMAT, "further palettes", structure.variants().size() - 1, Place.NOWHERE);
        Origin world = structure.world();
        return gathering.done(
                shift.equals(Cell.ORIGIN) ? null : bounds.min(),
                world == null ? null : world.before().minus(shift),
                structure.root(),
                structure.dataVersion());
    }

    Size size() {
        return blocks.layout().bounds().size();
    }

    /** Pastes parts into one box. A later part covers an earlier one, except with its air. */
    private static final class Gathering {
        /** Far-apart regions make a huge box from a tiny file, so this is well below what is read. */
        private static final int MOST_CELLS = 1 << 27;

        private static final String STRAYS = "entries without a position";

        private final Layout.Dense layout;
        private final short[] cells;
        private final Tally tally;
        private final List<BlockState> palette = new ArrayList<>(List.of(VOID));
        private final Map<BlockState, Integer> numbers = new HashMap<>();
        private final Map<Cell, Compound> blockEntities = new LinkedHashMap<>();
        private final List<Entity> entities = new ArrayList<>();

        Gathering(Size size, Tally tally) {
            FormatConversion.checkSize(size, MOST_CELLS);
            this.layout = BuildTurn.layoutOf(size);
            this.cells = new short[layout.cellCount()];
            this.tally = tally;
        }

        void addBlocks(Blocks<BlockState> part, Cell shift) {
            int[] numberOf = part.palette().stream().mapToInt(this::numberOf).toArray();
            int count = part.layout().cellCount();
            int run = part.layout() instanceof Layout.Dense dense
                    ? dense.grid().size().x()
                    : 1;
            for (int from = 0; from < count; from += run) {
                int to = layout.grid().indexOf(part.layout().cellAt(from).plus(shift));
                placeRow(part, numberOf, from, to, run);
            }
        }

        private void placeRow(Blocks<BlockState> part, int[] numberOf, int from, int to, int count) {
            for (int i = 0; i < count; i++) {
                int number = numberOf[part.numberAt(from + i)];
                if (cells[to + i] == 0) {
                    cells[to + i] = (short) number;
                } else {
                    cover(to + i, number);
                }
            }
        }

        private void cover(int index, int number) {
            int earlier = Short.toUnsignedInt(cells[index]);
            if (isVoid(palette.get(number))) {
                return;
            } else if (earlier != number && !palette.get(earlier).isAir() && !isVoid(palette.get(earlier))) {
                if (palette.get(number).isAir()) {
                    return;
                }
                Cell cell = layout.cellAt(index);
                tally.add(Causes.FORMAT, "blocks that another region covers", 1, Place.of(cell));
                blockEntities.remove(cell);
            }
            cells[index] = (short) number;
        }

        private int numberOf(BlockState state) {
            int number = numbers.computeIfAbsent(state, added -> palette.size());
            if (number == Palette.MOST_STATES) {
                throw new MalformedException("it is past the limit of " + number + " distinct block states");
            } else if (number == palette.size()) {
                palette.add(state);
            }
            return number;
        }

        /** Litematica often leaves out the id, which the other formats need, and some Sponge writers leave it empty. */
        void addBlockEntity(@Nullable Cell stored, Cell shift, String givenId, Compound data) {
            if (stored == null) {
                tally.add(Causes.FORMAT, STRAYS, data.size() == 0 ? 0 : 1, Place.NOWHERE);
                return;
            }
            Cell cell = stored.plus(shift);
            String block = layout.bounds().contains(cell)
                    ? palette.get(Short.toUnsignedInt(cells[layout.grid().indexOf(cell)]))
                            .name()
                    : "";
            String id = givenId.isEmpty() ? BlockEntityIds.inAnyVersion(block) : givenId;
            if (id.isEmpty() || block.isEmpty()) {
                tally.add(Causes.FORMAT, "block entities without a block or an id", 1, Place.of(cell));
                return;
            }
            // Other formats keep Sponge's two tags after an import. A mod may have its own by those names.
            Compound kept = data.without("x", "y", "z");
            if (Entity.repeatsId(data, id) || Entity.repeatsId(data, givenId)) {
                kept = kept.without("Id", "Pos");
            } else if (stored.equals(Coordinates.cell(data.get("Pos")))) {
                kept = kept.without("Pos");
            }
            kept = kept.with("id", id);
            Compound covered = blockEntities.put(cell, kept);
            if (covered != null && !NbtFile.isSame(covered, kept)) {
                tally.add(Causes.FORMAT, "block entities that another covers", 1, Place.of(cell));
            }
        }

        void addEntities(SavedBuild saved, Cell shift) {
            saved.placedEntities().forEach(entity -> entities.add(entity.asTheGameSavesIt(shift)));
            tally.add(Causes.FORMAT, STRAYS, saved.entities().size() - entities.size(), Place.NOWHERE);
        }

        Contents done(@Nullable Cell corner, @Nullable Cell world, Compound root, int dataVersion) {
            // With an earlier version, the game would take today's states for old ones.
            int version = dataVersion < GameVersions.FLATTENING ? GameVersions.V1_13_2 : dataVersion;
            return new Contents(
                    new Blocks<>(layout, palette, cells),
                    blockEntities,
                    entities,
                    corner,
                    world,
                    Credits.of(root, tally),
                    version);
        }
    }
}
