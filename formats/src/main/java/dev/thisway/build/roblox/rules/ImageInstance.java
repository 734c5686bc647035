package dev.thisway.build.roblox.rules;

/** An instance in one of a file's images. Image 0 is the original. */
record ImageInstance(int image, int instance) {}
