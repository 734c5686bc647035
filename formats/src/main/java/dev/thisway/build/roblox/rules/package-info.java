/** What each spatial property means, and so what a move does to it. */
package dev.thisway.build.roblox.rules;
