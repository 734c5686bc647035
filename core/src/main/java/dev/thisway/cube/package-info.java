/**
 * The exact geometry of blocks: six directions, 48 orientations, and the cells, sizes, boxes and grids that they act
 * on. Start with {@link dev.thisway.cube.Orientation} and {@link dev.thisway.cube.Moves}.
 */
package dev.thisway.cube;
