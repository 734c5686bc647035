/**
 * Learns the mirror planes of blocks from real prefabs. It makes the bundled table, and one for a user's own game. Start
 * with {@link dev.thisway.build.sevendays.survey.Survey}.
 */
package dev.thisway.build.sevendays.survey;
