/** Roblox's {@link dev.thisway.roblox.CFrame} under Roblox's names, so that Luau ports line by line. */
package dev.thisway.roblox;
