/**
 * Minecraft's binary tags, read and written without loss. A tag is a {@code Byte}, {@code Short}, {@code Integer},
 * {@code Long}, {@code Float}, {@code Double}, {@code String}, {@code byte[]}, {@code int[]}, {@code long[]},
 * {@code TagList} or {@code Compound}. None is changed once it is made.
 *
 * <p>A string holds one char for each stored byte. Writers disagree about the encoding, and this keeps whichever was
 * used.
 */
package dev.thisway.build.minecraft.nbt;
