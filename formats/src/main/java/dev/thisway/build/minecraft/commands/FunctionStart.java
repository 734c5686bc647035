package dev.thisway.build.minecraft.commands;

import dev.thisway.build.Cause;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.minecraft.packs.CalledFunctions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a called function begins. Each of its commands starts there afresh. */
final class FunctionStart implements CalledFunctions.Start {
    private final CommandHost host;
    private final Standpoint standpoint;
    private final List<Object> state;

    private FunctionStart(CommandHost host, Standpoint standpoint) {
        this.host = host;
        this.standpoint = standpoint;
        this.state = standpoint.state();
    }

    /** Returns what is not exact in a call that is made from here, and gives up unless the function suits the turn. */
    static List<Cause> judge(String function, Standpoint here, CommandHost host) {
        CalledFunctions functions = host.states().calledFunctions();
        if (functions == null) {
            throw new NotUnderstood();
        }
        return functions.judge(function, new FunctionStart(host, here.copy())).orElseThrow(NotUnderstood::new);
    }

    /** The server runs what is scheduled, at the world's spawn, which is no place of the build. */
    static List<Cause> judgeScheduled(String function, CommandHost host) {
        Standpoint spawn = new Standpoint(host, Runner.OTHER_BLOCK);
        spawn.enterDimension();
        return judge(function, spawn, host);
    }

    @Override
    public Optional<List<Cause>> causesIfUnchanged(String command) {
        Outcome<String> image = CommandTurner.turn(command, standpoint.copy(), host);
        return image.verdict() != Verdict.UNKNOWN && Synonyms.are(command, image.state())
                ? Optional.of(image.causes())
                : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionStart start && state.equals(start.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }
}
