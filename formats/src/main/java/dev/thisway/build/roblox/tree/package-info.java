/** A file's instances and properties, whether it is binary or XML. Nothing here knows what a property means. */
package dev.thisway.build.roblox.tree;
