/** The list of games, and telling which of them a file, a folder or a zip belongs to. */
package dev.thisway.games;
