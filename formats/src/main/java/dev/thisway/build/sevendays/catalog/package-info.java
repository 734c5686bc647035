/** What is known about the game's blocks, and the table that holds it. */
package dev.thisway.build.sevendays.catalog;
