/** Commands, read by the game's command tree and turned argument by argument. Start at {@code CommandTurner}. */
package dev.thisway.build.minecraft.commands;
