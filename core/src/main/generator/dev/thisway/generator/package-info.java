/**
 * Runs in the build and is not shipped. It executes each method of {@code KernelFormulas} on symbols in place of
 * numbers, which gives a graph of its arithmetic, and prints that graph as loops.
 */
package dev.thisway.generator;
