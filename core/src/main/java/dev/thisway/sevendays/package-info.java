/**
 * How 7 Days to Die orients a block. The game is left-handed: +x east, +y up, +z north. Start with {@link
 * dev.thisway.sevendays.BlockRotation}.
 */
package dev.thisway.sevendays;
