/** Builds of Java Edition 1.12 and earlier. */
package dev.thisway.build.minecraft.legacy;
