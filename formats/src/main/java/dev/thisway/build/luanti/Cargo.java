package dev.thisway.build.luanti;

import dev.thisway.build.OutputFiles;
import dev.thisway.build.Report;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Path;

/** What one kind of file holds besides its nodes, and that has to move with them. */
interface Cargo {
    /** Returns the format's name for people. */
    String format();

    /** Returns the cargo of the turned nodes, given the nodes before the turn. */
    Cargo turned(Orientation turn, Blocks<Node> before, NodeCatalog catalog, Report.Builder report);

    OutputFiles encode(Blocks<Node> nodes, Path target, Report.Builder report) throws IOException;
}
