package dev.thisway.build.minecraft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.Place;
import dev.thisway.build.UsageException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes a build in the format that the output's name asks for. */
final class FormatConversion {
    private static final BlockState AIR = new BlockState("minecraft:air", Map.of());

    /** A structure spends six tags on each cell. A structure block saves at most 48 cubed. */
    private static final int MOST_STRUCTURE_CELLS = 1 << 22;

    /** The data versions of the game's releases that changed a format. */
    private static final int GAME_1_18 = 2860;

    private static final int GAME_1_20_5 = 3837;
    private static final int GAME_26_2 = 4903;

    private FormatConversion() {}

    /** Returns the tags to write, or nothing if the name asks for no other format. */
    static Optional<NbtFile> of(SavedBuild saved, Path target, Tally tally) {
        String wanted = FileNames.extension(target);
        if (wanted.equals(saved.extension())) {
            return Optional.empty();
        }
        String name = new String(FileNames.stem(target).getBytes(UTF_8), ISO_8859_1);
        return Optional.ofNullable(
                switch (wanted) {
                    case Sponge.EXTENSION ->
                        new NbtFile("Schematic", sponge(Contents.of(saved, tally), tally), Packing.GZIP);
                    case Litematic.EXTENSION ->
                        new NbtFile("", litematic(Contents.of(saved, tally), name, tally), Packing.GZIP);
                    case Structure.EXTENSION ->
                        new NbtFile("", structure(Contents.of(saved, tally), tally), Packing.GZIP);
                    default -> null;
                });
    }

    static void checkSize(Size size, int mostCells) {
        if ((double) size.x() * size.y() * size.z() > mostCells
                || Math.max(size.x(), Math.max(size.y(), size.z())) > Character.MAX_VALUE) {
            throw new UsageException("its size, " + size + ", is past the limit of " + mostCells
                    + " cells, or 65535 a side, for the other format; keep its own");
        }
    }

    /** Version 2, which every reader takes. With the corner at the world's origin, all agree on the entities' frame. */
    private static Compound sponge(Contents contents, Tally tally) {
        Size size = contents.size();
        Blocks<BlockState> blocks = withAirForVoids(contents, tally);
        // The other formats keep a state in parts, which may hold anything. This one joins them into one text.
        blocks.palette().forEach(state -> StateTags.parse(state.toString()));
        List<Compound> blockEntities = new ArrayList<>();
        contents.blockEntities()
                .forEach((cell, data) -> blockEntities.add(Coordinates.withCell(data.swap("id", "Id"), "Pos", cell)));
        Compound body = Compound.EMPTY
                .with("Version", 2)
                .with("DataVersion", contents.dataVersion())
                .with(
                        "Metadata",
                        Coordinates.Keys.of("WEOffset")
                                .write(Compound.EMPTY, Objects.requireNonNullElse(contents.corner(), Cell.ORIGIN)))
                .with("Width", (short) size.x())
                .with("Height", (short) size.y())
                .with("Length", (short) size.z())
                .with("Offset", new int[3])
                .with("PaletteMax", blocks.palette().size())
                .with("BlockEntities", TagList.of(blockEntities))
                .with(
                        "Entities",
                        TagList.of(contents.entities().stream()
                                .map(entity -> entity.data().swap("id", "Id"))
                                .toList()));
        return Varints.of(blocks).writeTo(body, new SpongeVersion(2).blockKeys());
    }

    private static Compound litematic(Contents contents, String name, Tally tally) {
        Blocks<BlockState> blocks = withAirForVoids(contents, tally);
        Compound size = xyz(BuildTurn.extentOf(contents.size()));
        List<Compound> blockEntities = new ArrayList<>();
        contents.blockEntities().forEach((cell, data) -> blockEntities.add(Coordinates.Keys.XYZ.write(data, cell)));
        Compound region = Compound.EMPTY
                .with(LitematicRegion.POSITION, xyz(Objects.requireNonNullElse(contents.corner(), Cell.ORIGIN)))
                .with(LitematicRegion.SIZE, size)
                .with(LitematicRegion.PALETTE, palette(blocks.palette(), contents))
                .with(LitematicRegion.CELLS, PackedBits.pack(blocks))
                .with(LitematicRegion.BLOCK_ENTITIES, TagList.of(blockEntities))
                .with(
                        LitematicRegion.ENTITIES,
                        TagList.of(
                                contents.entities().stream().map(Entity::data).toList()));
        for (String ticks : LitematicRegion.TICKS) {
            region = region.with(ticks, TagList.of(List.of()));
        }
        Compound metadata = Compound.EMPTY
                .with("Name", name)
                .with("Author", "")
                .with("Description", "")
                .with("RegionCount", 1)
                .with("TotalVolume", blocks.layout().cellCount())
                .with(
                        "TotalBlocks",
                        blocks.census().stream()
                                .mapToInt(use -> use.state().isAir() ? 0 : use.count())
                                .sum())
                .with("EnclosingSize", size);
        int game = contents.dataVersion();
        return Compound.EMPTY
                .with("Version", game < GAME_1_18 ? 5 : game < GAME_1_20_5 ? 6 : 7)
                .with("MinecraftDataVersion", game)
                .with("Metadata", metadata)
                .with("Regions", Compound.EMPTY.with(name, region));
    }

    private static Compound structure(Contents contents, Tally tally) {
        checkSize(contents.size(), MOST_STRUCTURE_CELLS);
        if (contents.corner() != null) {
            tally.note("a structure has no paste origin; it is placed by its lowest corner");
        }
        Blocks<BlockState> blocks = contents.blocks();
        List<Compound> cells = new ArrayList<>();
        for (int index : blocks.indexesOf(state -> !state.equals(Contents.VOID))) {
            Cell cell = blocks.layout().cellAt(index);
            Compound block = Compound.EMPTY.with("pos", ints(cell)).with("state", blocks.numberAt(index) - 1);
            Compound data = contents.blockEntities().get(cell);
            cells.add(data == null ? block : block.with("nbt", data));
        }
        List<Compound> entities = new ArrayList<>();
        for (Entity entity : contents.entities()) {
            TagList position = entity.data().require("Pos", TagList.class);
            entities.add(Compound.EMPTY
                    .with("pos", position)
                    .with("blockPos", ints(entity.anchor()))
                    .with("nbt", entity.data()));
        }
        return Compound.EMPTY
                .with("size", ints(BuildTurn.extentOf(contents.size())))
                .with("entities", TagList.of(entities))
                .with("blocks", TagList.of(cells))
                .with(
                        "palette",
                        palette(blocks.palette().subList(1, blocks.palette().size()), contents))
                .with("DataVersion", contents.dataVersion());
    }

    /** Puts air first in the palette, in the void's place, which is where Litematica's readers expect it. */
    private static Blocks<BlockState> withAirForVoids(Contents contents, Tally tally) {
        Blocks<BlockState> blocks = contents.blocks();
        for (Blocks.StateCount<BlockState> use : blocks.census()) {
            if (use.state().equals(Contents.VOID)) {
                Place first = blocks.layout().placeOf(use.first());
                tally.add(Causes.FORMAT, "voids, which would become air", use.count(), first);
            }
        }
        List<BlockState> palette = new ArrayList<>(blocks.palette());
        int air = palette.contains(AIR) ? palette.indexOf(AIR) : palette.size();
        palette.remove(AIR);
        palette.set(0, AIR);
        int[] places = new int[blocks.palette().size()];
        Arrays.setAll(places, number -> number == air ? 0 : number > air ? number - 1 : number);
        return blocks.renumbered(palette, places);
    }

    private static TagList palette(List<BlockState> states, Contents contents) {
        Compound form = Compound.EMPTY.with(contents.dataVersion() > GAME_26_2 ? "id" : "Name", "");
        return TagList.of(
                states.stream().map(state -> StateTags.fill(form, state)).toList());
    }

    private static Compound xyz(Cell cell) {
        return Coordinates.Keys.XYZ.write(Compound.EMPTY, cell);
    }

    private static Object ints(Cell cell) {
        return Coordinates.cellLike(TagList.of(List.of()), cell);
    }
}
