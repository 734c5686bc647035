/** What is known about the game's blocks: from the bundled table, or from a user's own copy of the game. */
package dev.thisway.build.sevendays.catalog;
