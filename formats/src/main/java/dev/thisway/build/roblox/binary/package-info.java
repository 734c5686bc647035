/** The binary encoding: a header, then compressed chunks that each hold one property of one class. */
package dev.thisway.build.roblox.binary;
