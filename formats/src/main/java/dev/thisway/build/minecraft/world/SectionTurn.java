package dev.thisway.build.minecraft.world;

import dev.thisway.build.Place;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Turns the sections of one chunk: blocks, biomes and light. */
final class SectionTurn {
    private static final int LIGHT_BYTES = Section.CELLS / 2;

    private final LandTurn turn;
    private final Turners turners;
    private final Tally tally;
    private final ChunkPos place;
    private final int version;
    private final List<Cell> rails = new ArrayList<>();
    private int lowest = Integer.MAX_VALUE;
    private int highest = Integer.MIN_VALUE;

    SectionTurn(Turners turners, ChunkPos place, int version) {
        this.turn = turners.turn();
        this.turners = turners;
        this.tally = turners.tally();
        this.place = place;
        this.version = version;
    }

    /** Returns the level rails that it has met, which may be points. */
    List<Cell> rails() {
        return rails;
    }

    boolean hasBlocks() {
        return lowest <= highest;
    }

    /** Returns the height of the lowest section that has blocks. */
    int lowest() {
        return lowest;
    }

    int highest() {
        return highest;
    }

    Compound apply(Compound tags) {
        Section section = Section.of(tags, version);
        Compound turned = section == null ? tags : turnBlocks(tags, section);
        return turned.updateAll((key, tag) -> switch (key) {
            case "Y", Section.STATES, Section.OLD_PALETTE, Section.OLD_DATA -> tag;
            case "biomes" -> turnBiomes(TagType.expect(tag, Compound.class, key));
            case "BlockLight", "SkyLight" -> turnLight(TagType.expect(tag, byte[].class, key));
            default -> KnownTags.SECTION.keep(key, tag, tally);
        });
    }

    private Compound turnBlocks(Compound tags, Section section) {
        lowest = Math.min(lowest, section.y());
        highest = Math.max(highest, section.y());
        Palettes.Image image = turners.palettes().imageOf(section.palette());
        if (image.needsNoLook()) {
            tally.addExact(Section.CELLS);
        } else {
            lookAtCells(section, image.entries());
        }
        boolean isOld = !tags.has(Section.STATES);
        Compound holder = isOld ? tags : tags.child(Section.STATES);
        holder = holder.with(isOld ? Section.OLD_PALETTE : Section.PALETTE, image.palette());
        if (section.packing() != null) {
            holder = holder.with(
                    isOld ? Section.OLD_DATA : Section.DATA, section.packing().turn(section.words(), turn.columns()));
        }
        return isOld ? holder : tags.with(Section.STATES, holder);
    }

    /** A palette may list states that no cell has any longer, so it is the cells that are counted. */
    private void lookAtCells(Section section, List<Palettes.Entry> entries) {
        int[] counts = new int[entries.size()];
        int[] firsts = new int[entries.size()];
        for (int index = 0; index < Section.CELLS; index++) {
            int number = section.numberAt(index);
            if (number < counts.length) {
                firsts[number] = counts[number]++ == 0 ? index : firsts[number];
                if (entries.get(number).isLevelRail()) {
                    rails.add(section.blockAt(place, index));
                }
            }
        }
        for (int number = 0; number < counts.length; number++) {
            Outcome<BlockState> outcome = entries.get(number).outcome();
            Place first = Place.of(section.blockAt(place, firsts[number]));
            tally.add(outcome.causes(), entries.get(number).name(), counts[number], first);
        }
    }

    private Compound turnBiomes(Compound biomes) {
        int size = biomes.get(Section.PALETTE) instanceof TagList palette
                ? palette.items().size()
                : 0;
        if (size <= 1) {
            return biomes;
        }
        long[] words = biomes.require(Section.DATA, long[].class);
        return biomes.with(Section.DATA, PackedCells.ofBiomes(size, words).turn(words, turn.biomes()));
    }

    private byte[] turnLight(byte[] light) {
        if (light.length == 0) {
            return light;
        } else if (light.length != LIGHT_BYTES) {
            throw new MalformedException("expected " + LIGHT_BYTES + " bytes of light, found " + light.length);
        }
        long[] rows = new long[LIGHT_BYTES / Long.BYTES];
        ByteBuffer.wrap(light).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(rows);
        ByteBuffer turned = ByteBuffer.allocate(LIGHT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        turned.asLongBuffer().put(turn.columns().applyToNibbles(rows));
        return turned.array();
    }
}
