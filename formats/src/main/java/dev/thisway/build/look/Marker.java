package dev.thisway.build.look;

import dev.thisway.space.Vec3;

/**
 * Something that is off the grid, such as an entity.
 *
 * @param position where it stands. Cells have their centres at whole numbers.
 * @param facing the way it looks, or zero if it has none
 */
public record Marker(String name, Vec3 position, Vec3 facing) {}
