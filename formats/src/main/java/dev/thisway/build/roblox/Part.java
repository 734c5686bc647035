package dev.thisway.build.roblox;

import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;

/**
 * A part as its file has it.
 *
 * @param path the names from a root down, joined by dots; siblings may share a name
 * @param size in studs, along the part's own axes
 */
public record Part(String path, String className, Vec3 size, CFrame cframe) {}
