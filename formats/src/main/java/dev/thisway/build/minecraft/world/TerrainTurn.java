package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.RailPoints;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Turns one chunk of blocks, and keeps its version and layout. */
final class TerrainTurn {
    private static final int BIOMES_IN_CUBES = 2203;
    private static final int BLENDING = 2860;
    private static final int BLENDING_BY_SECTIONS = 3088;
    private static final String BLENDING_DATA = "blending_data";
    private static final String HEIGHTMAPS = "Heightmaps";

    private static final List<String> TICKS = List.of("block_ticks", "fluid_ticks", "TileTicks", "LiquidTicks");

    private final Terrain chunk;
    private final ChunkPos place;
    private final Turners turners;
    private final LandTurn turn;
    private final Tally tally;
    private final ChunkMarks marks;
    private final SectionTurn sections;

    TerrainTurn(Terrain chunk, ChunkPos place, Turners turners) {
        this.chunk = chunk;
        this.place = place;
        this.turners = turners;
        this.turn = turners.turn();
        this.tally = turners.tally();
        this.marks = new ChunkMarks(turn, tally);
        this.sections = new SectionTurn(turners, place, chunk.version());
    }

    /** Returns the new root. Only the Overworld blends: the mark spoils the End. */
    Compound apply(RegionFolder land, boolean blends) throws IOException {
        if (chunk.root().has(Terrain.WRAPPER)) {
            KnownTags.CHUNK.check(chunk.root(), tally, Terrain.WRAPPER);
        }
        Surroundings surroundings = new Surroundings(land, place, chunk);
        Compound body =
                turn.turnChunk(new ChunkChests(chunk, place, surroundings, turners).exchanged(), "xPos", "zPos");
        body = Children.update(body, body.spelling("Sections", "sections"), sections::apply);
        for (String key : TICKS) {
            body = marks.turnTicks(body, key);
        }
        body = ChunkOccupants.turnIn(body.updateAll(this::turnTag), chunk, turners);
        for (Cell rail : sections.rails()) {
            if (surroundings.mayBeJunction(rail)) {
                RailPoints.checkOne(surroundings.around(rail), Surroundings.MIDDLE, rail, turners.states(), tally);
            }
        }
        return chunk.with(blends ? markedForBlending(body) : body);
    }

    private Object turnTag(String key, Object tag) {
        if (Children.isEmptyArray(tag)) {
            return tag;
        }
        return switch (key) {
            case "xPos", "zPos", "sections", "Sections", "block_entities", "TileEntities", "entities", "Entities" ->
                tag;
            case "Biomes" -> turnBiomes(tag, key);
            // A chunk that was upgraded from 1.12 may still have the old heightmap.
            case "HeightMap" -> turn.columns().apply(TagType.expect(tag, int[].class, key));
            case HEIGHTMAPS -> turnHeights(TagType.expect(tag, Compound.class, key));
            case "structures", "Structures" -> Structures.turn(TagType.expect(tag, Compound.class, key), turn, tally);
            case "PostProcessing", "ToBeTicked", "LiquidsToBeTicked", "Lights" ->
                marks.turnCellLists(TagType.expect(tag, TagList.class, key), key);
            case "CarvingMasks", "carving_mask" -> marks.turnMask(tag, key);
            case "UpgradeData" -> marks.turnUpgrade(TagType.expect(tag, Compound.class, key));
            case "below_zero_retrogen" -> marks.turnRetrogen(TagType.expect(tag, Compound.class, key));
            // The game measures the heights along the edges again.
            case BLENDING_DATA -> TagType.expect(tag, Compound.class, key).without("heights");
            default -> TICKS.contains(key) ? tag : KnownTags.CHUNK.keep(key, tag, tally);
        };
    }

    private Object turnBiomes(Object tag, String key) {
        LayerTurn layers = chunk.version() < BIOMES_IN_CUBES ? turn.columns() : turn.biomes();
        return tag instanceof byte[] bytes ? layers.apply(bytes) : layers.apply(TagType.expect(tag, int[].class, key));
    }

    private Compound turnHeights(Compound heightmaps) {
        Compound turned = heightmaps;
        for (int i = 0; i < heightmaps.size(); i++) {
            String key = heightmaps.keyAt(i);
            long[] words = heightmaps.require(key, long[].class);
            Optional<PackedCells> packing = PackedCells.ofHeights(words, chunk.version());
            if (packing.isPresent()) {
                turned = turned.with(key, packing.get().turn(words, turn.columns()));
            } else if (words.length > 0) {
                turned = turned.without(key);
                tally.note("heightmaps whose length does not tell their width are left out; the game makes them again");
            }
        }
        return turned;
    }

    private Compound markedForBlending(Compound body) {
        if (chunk.version() < BLENDING || !Unfinished.isFinished(chunk) || !sections.hasBlocks()) {
            return body;
        } else if (chunk.version() < BLENDING_BY_SECTIONS) {
            return body.with(BLENDING_DATA, body.child(BLENDING_DATA).with("old_noise", (byte) 1));
        } else if (body.has(BLENDING_DATA)) {
            return body;
        }
        return body.with(
                BLENDING_DATA,
                Compound.EMPTY.with("min_section", sections.lowest()).with("max_section", sections.highest() + 1));
    }
}
