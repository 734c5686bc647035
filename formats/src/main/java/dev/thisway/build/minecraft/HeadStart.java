package dev.thisway.build.minecraft;

import dev.thisway.build.io.Aside;
import dev.thisway.build.minecraft.entities.BlockEntityIds;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import java.util.concurrent.atomic.AtomicBoolean;

/** Reading the game's tables is a fifth of a small turn, so another core does it while the first file is read. */
final class HeadStart {
    private static final AtomicBoolean IS_GIVEN = new AtomicBoolean();

    private HeadStart() {}

    static void give() {
        if (!IS_GIVEN.getAndSet(true)) {
            var unused = Aside.start(HeadStart::useTables);
        }
    }

    /** The tables are read when they are first used, and then kept. */
    private static Object useTables() {
        return BlockStates.turn("minecraft:oak_stairs", Moves.cw(Axis.Y)).state() + BlockEntityIds.of("chest");
    }
}
