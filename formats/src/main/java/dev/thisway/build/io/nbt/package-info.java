/**
 * NBT, the binary tags of both editions of Minecraft, read and written without loss. Start with {@link NbtFile}. A tag
 * is a {@code Byte}, {@code Short}, {@code Integer}, {@code Long}, {@code Float}, {@code Double}, {@code String},
 * {@code byte[]}, {@code int[]}, {@code long[]}, {@code TagList} or {@code Compound}. None is changed once it is made.
 *
 * <p>A string holds one char for each stored byte. Writers disagree about the encoding, and this keeps whichever was
 * used.
 *
 * <p>The codec is ours because what a turn does not touch must keep its bytes. adventure-nbt loses the order of keys
 * and the type of an empty list; Cloudburst's loses the root's name and the bits of a NaN.
 */
package dev.thisway.build.io.nbt;
