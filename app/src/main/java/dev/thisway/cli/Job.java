package dev.thisway.cli;

import dev.thisway.cube.Moves;
import java.nio.file.Path;

/** One output to make from one input. */
record Job(Path input, Moves moves, Path output) {}
