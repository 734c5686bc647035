/** What becomes of one block state under a turn. */
package dev.thisway.build.blocks;
