package dev.thisway.build.minecraft.entities;

import dev.thisway.build.Cause;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.build.minecraft.blocks.StateTurner;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verdict on one entity or block entity, as its parts are turned. */
final class DataTurn {
    private final StateTurner states;
    private final Set<Cause> causes = new LinkedHashSet<>();

    DataTurn(StateTurner states) {
        this.states = states;
    }

    void report(@Nullable Cause other) {
        if (other != null) {
            causes.add(other);
        }
    }

    void reportUnexplained(String tag) {
        report(Causes.DATA);
        states.unexplained().addTag(tag);
    }

    Set<Cause> causes() {
        return causes;
    }

    BlockState turnState(BlockState state) {
        Outcome<BlockState> outcome = states.apply(state);
        causes.addAll(outcome.causes());
        return outcome.state();
    }

    /** Turns the block state under a key, if there is one. */
    Compound turnState(Compound data, String key) {
        return data.update(key, Object.class, tag -> StateTags.write(tag, turnState(StateTags.read(tag))));
    }

    /** Turns the numbered direction under a key, if there is one. */
    Compound turnSide(Compound data, String key) {
        if (!(data.get(key) instanceof Number number) || number.intValue() < 0 || number.intValue() > 5) {
            return data;
        }
        return data.withNumber(key, Sides.NUMBERED.indexOf(states.turn().apply(Sides.NUMBERED.get(number.intValue()))));
    }
}
