package dev.thisway.build.minecraft.world;

import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.util.function.LongConsumer;

/** A part of a pass, which one thread does. */
interface PassJob {
    /** Returns how many bytes it reads, roughly. */
    long weight();

    /** Does it, and tells {@code progress} of each further part of its weight. */
    void run(Workbench bench, Tally tally, LongConsumer progress) throws IOException;
}
