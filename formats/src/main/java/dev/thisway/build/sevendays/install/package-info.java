/** Reads an install of the game as the game does: its configuration, with the patches of its mods. */
package dev.thisway.build.sevendays.install;
