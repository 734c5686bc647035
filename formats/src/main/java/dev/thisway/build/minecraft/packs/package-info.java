/** The functions of data packs: how they are found, read and judged. Nothing here runs one. */
package dev.thisway.build.minecraft.packs;
