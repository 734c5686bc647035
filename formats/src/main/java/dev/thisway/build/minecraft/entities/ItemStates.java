package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StatePatterns;
import dev.thisway.build.minecraft.rules.RuleBook;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Turns the properties that an item gives its block, whichever way the player places it, or that a debug stick changes. */
final class ItemStates {
    private ItemStates() {}

    /** The player chooses the properties that are left out, so they turn as a test for a block does. */
    static Object turn(String item, String path, Object tag, DataTurn data) {
        if (!(tag instanceof Compound given)) {
            return tag;
        }
        if (path.endsWith("DebugProperty") || path.endsWith("debug_stick_state")) {
            return given.updateAll((block, chosen) -> turnChosen(block, chosen, path, data));
        }
        Map<String, String> properties = new LinkedHashMap<>();
        given.toMap().forEach((name, value) -> properties.put(name, String.valueOf(value)));
        Optional<BlockState> image = StatePatterns.turn(new BlockState(item, properties), data.states());
        if (image.isEmpty()) {
            data.reportUnexplained(RuleBook.ITEM, path, tag);
            return tag;
        }
        return image.get().properties().equals(properties)
                ? tag
                : Compound.of(image.get().properties());
    }

    private static Object turnChosen(String block, Object chosen, String path, DataTurn data) {
        if (!(chosen instanceof String property)) {
            return chosen;
        }
        Optional<String> image = StatePatterns.turnName(block, property, data.states());
        if (image.isEmpty()) {
            data.reportUnexplained(RuleBook.ITEM, path, chosen);
        }
        return image.orElse(property);
    }
}
