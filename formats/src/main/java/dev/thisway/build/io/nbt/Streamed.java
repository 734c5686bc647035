package dev.thisway.build.io.nbt;

import dev.thisway.build.spi.OutputFiles;

/** A byte array that is made while the file is written, so that it is never held whole and is compressed meanwhile. */
public record Streamed(int length, OutputFiles.Content content) {}
