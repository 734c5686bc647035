/** Roblox models and places. Start with {@link dev.thisway.build.roblox.RobloxBuild}. */
package dev.thisway.build.roblox;
