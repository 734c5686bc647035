/** What Minecraft's formats have in common in their use of tags. */
package dev.thisway.build.minecraft.nbt;
