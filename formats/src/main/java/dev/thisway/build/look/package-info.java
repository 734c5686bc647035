/** What a build looks like, in any game and without its assets. Start with {@link dev.thisway.build.look.Comparison}. */
package dev.thisway.build.look;
