/** Bedrock Edition's structures. */
package dev.thisway.build.minecraft.bedrock;
