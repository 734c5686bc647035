/**
 * What block states mean. Each rule decodes a few properties into directions or a shape, turns those, and encodes them
 * again. Rules go by properties rather than by ids, so they serve modded blocks too. Start at {@code StateTurner}.
 */
package dev.thisway.build.minecraft.blocks;
