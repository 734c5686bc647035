/** The voxels of Roblox's terrain, moved a chunk at a time. */
package dev.thisway.build.roblox.terrain;
