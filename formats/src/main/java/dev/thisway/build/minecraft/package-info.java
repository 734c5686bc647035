/**
 * Minecraft Java Edition builds. This package holds the file formats; {@code blocks} and {@code entities} hold the
 * turning rules. {@link dev.thisway.build.minecraft.BlockStates} turns a single state without a file.
 */
package dev.thisway.build.minecraft;
