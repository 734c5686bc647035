/** Every property of every instance, taken out of its file: what converting and copying work on. */
package dev.thisway.build.roblox.contents;
