/** What lets the turning rules of today's Java Edition serve other editions: decode, turn, and write back. */
package dev.thisway.build.minecraft.dialect;
