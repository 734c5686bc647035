/** Tables of positions and rotations: what their columns mean, and their conversion as a stream. Not exported. */
package dev.thisway.text.table;
