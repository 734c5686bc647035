package dev.thisway.build.luanti;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.nio.file.Path;

/** What one kind of file holds besides its nodes, and that has to move with them. */
interface SideData {
    /** Returns the format's name for people. */
    String format();

    /** Returns the side data of the turned nodes, given the nodes before the turn. */
    SideData turned(Blocks<Node> before, NodeTurner turner, Tally tally);

    OutputFiles encode(Blocks<Node> nodes, Path target, Tally tally) throws IOException;
}
