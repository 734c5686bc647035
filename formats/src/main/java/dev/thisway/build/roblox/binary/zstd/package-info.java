/**
 * aircompressor's ZSTD codec, whose classes the build copies here. On the way it replaces their use of {@code
 * sun.misc.Unsafe}, which makes Java 24 and later warn, with {@link CheckedMemory}.
 */
package dev.thisway.build.roblox.binary.zstd;
