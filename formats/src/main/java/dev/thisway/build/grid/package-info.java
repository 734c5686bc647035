/**
 * What every block game's turn shares. Each distinct state is decided once, all cells are moved together, and a sparse
 * second pass mends the few that depend on their own data or their neighbours.
 */
package dev.thisway.build.grid;
