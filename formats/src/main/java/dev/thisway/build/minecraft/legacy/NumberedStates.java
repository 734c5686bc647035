package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.DialectCauses;
import dev.thisway.build.minecraft.dialect.StairCorners;
import dev.thisway.build.minecraft.dialect.StateDialect;
import dev.thisway.build.spi.Tally;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** States as a {@code .schematic} has them: an id, and below it a byte of data. */
final class NumberedStates implements StateDialect<Integer> {
    static final NumberedStates VANILLA = new NumberedStates("Alpha", Map.of(), false);

    /** The property by which a user's rule can speak of a mod's data value. */
    private static final String DATA = "data_value";

    static final int DATA_BITS = 8;
    private static final int DATA_MASK = 0xFF;

    /** Classic has the ids up to obsidian, no data, and its cloths where later versions have other blocks. */
    private static final int LAST_CLASSIC = 49;

    private static final int FIRST_CLOTH = 21;
    private static final int LAST_CLOTH = 36;
    private static final int WOOL = 35;

    /** The wool that is closest to each cloth. */
    private static final int[] CLOTH_COLOURS = {14, 1, 4, 5, 13, 9, 3, 3, 11, 10, 10, 2, 6, 7, 8, 0};

    private final String materials;
    private final Map<Integer, String> names;
    private final boolean hasFirstDoors;

    /** @param names what the file calls its ids */
    NumberedStates(String materials, Map<Integer, String> names, boolean hasFirstDoors) {
        this.materials = materials;
        this.names = names;
        this.hasFirstDoors = hasFirstDoors;
    }

    static int of(int id, int data) {
        return id << DATA_BITS | data;
    }

    static int idOf(int state) {
        return state >> DATA_BITS;
    }

    static int dataOf(int state) {
        return state & DATA_MASK;
    }

    /** Returns the game's states of an id. Early mods took ids that the game used later, which only a mapping tells. */
    private List<OldBlock> statesOf(int id) {
        if (materials.equals("Classic") && id <= LAST_CLASSIC) {
            boolean isCloth = id >= FIRST_CLOTH && id <= LAST_CLOTH;
            return OldBlocks.find(isCloth ? WOOL : id, isCloth ? CLOTH_COLOURS[id - FIRST_CLOTH] : 0).stream()
                    .toList();
        }
        boolean isVanilla = materials.equals("Alpha") && BlockState.isVanilla(names.getOrDefault(id, ""));
        return isVanilla ? OldBlocks.withId(id) : List.of();
    }

    /** Returns the game's state, or the block's first for a data value that the game does not use. */
    Optional<OldBlock> blockOf(int state) {
        List<OldBlock> states = statesOf(idOf(state));
        for (OldBlock block : states) {
            if (block.data() == laterDataOf(state)) {
                return Optional.of(block);
            }
        }
        return states.isEmpty() ? Optional.empty() : Optional.of(states.get(0));
    }

    private int laterDataOf(int state) {
        return dataOf(hasFirstDoors ? FirstDoors.toLater(state) : state);
    }

    @Override
    public String nameOf(Integer state) {
        return decode(state).state().name();
    }

    @Override
    public Outcome<BlockState> decode(Integer state) {
        Optional<OldBlock> block = blockOf(state);
        if (block.isPresent()) {
            return Outcome.exact(block.get().modern());
        }
        String mapped = names.getOrDefault(idOf(state), "");
        // Rules are written in small letters and few signs, as today's ids are.
        String name = BlockState.isVanilla(mapped)
                ? "id:" + idOf(state)
                : mapped.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_.:/-]", "_");
        return Outcome.exact(new BlockState(name, Map.of(DATA, String.valueOf(dataOf(state)))));
    }

    @Override
    public Outcome<Integer> encode(Integer given, BlockState image) {
        Optional<OldBlock> block = blockOf(given);
        if (block.isPresent()) {
            Outcome<OldBlock> found = OldBlocks.encode(block.get(), image);
            return new Outcome<>(of(found.state().id(), found.state().data()), found.causes());
        }
        String data = image.properties().getOrDefault(DATA, "");
        return data.matches("1[0-5]|\\d")
                ? Outcome.exact(of(idOf(given), Integer.parseInt(data)))
                : Outcome.exact(given).with(Causes.PROPERTIES);
    }

    @Override
    public Outcome<Integer> turn(Integer state, StateTurner states) {
        if (hasFirstDoors && FirstDoors.isDoor(state) && blockOf(state).isPresent()) {
            return FirstDoors.turn(state, states);
        }
        Outcome<Integer> outcome = StateDialect.super.turn(state, states);
        OldBlock block = blockOf(state).orElse(null);
        if (block == null) {
            // Unless a rule explains the data value, even its best guess has nothing to go by.
            return outcome.verdict() == Verdict.UNKNOWN ? Outcome.exact(state).with(DialectCauses.IDS) : outcome;
        } else if (block.id() == idOf(state) && block.data() == dataOf(state)) {
            return outcome.with(NamedStates.wallLoss(block.modern(), states.turn()));
        }
        Outcome<Integer> kept = new Outcome<>(state, outcome.causes());
        if (!OldBlocks.isOriented(statesOf(idOf(state)))) {
            return kept;
        }
        // Below the values that are in use there is no direction, as in the chests of Beta: the game picks one.
        return kept.with(dataOf(state) < block.data() ? Causes.SPIN : DialectCauses.VALUES);
    }

    /** Gives the blocks their names of 1.12. A mod's block has none that the game would know, and becomes air. */
    Blocks<BlockState> toNamed(Blocks<Integer> blocks, Tally tally) {
        for (Blocks.StateCount<Integer> use : blocks.census()) {
            Place first = blocks.layout().placeOf(use.first());
            Optional<OldBlock> block = blockOf(use.state());
            if (block.isEmpty()) {
                tally.add(Causes.FORMAT, nameOf(use.state()) + ", which would become air", use.count(), first);
            } else if (laterDataOf(use.state()) > block.get().data()
                    && OldBlocks.isOriented(statesOf(idOf(use.state())))) {
                tally.add(DialectCauses.VALUES, nameOf(use.state()), use.count(), first);
            }
        }
        return blocks.withPalette(blocks.palette().stream()
                .map(state -> blockOf(state).map(OldBlock::named).orElse(StairCorners.AIR))
                .toList());
    }
}
