/**
 * Saved worlds of Java Edition. {@link dev.thisway.build.minecraft.world.WorldPass} goes through one file by file and
 * chunk by chunk, and {@link dev.thisway.build.minecraft.world.Turners} lends it the rules that schematics use.
 */
package dev.thisway.build.minecraft.world;
