package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.Origin;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code .schematic} lies.
 *
 * @param corner the lowest corner as seen from the paste origin, if the file has one
 * @param world where that corner stood in the world, if the file tells
 * @param worldEntities whether the entities have world positions, as WorldEdit gives them
 */
record SchematicPlace(@Nullable Cell corner, @Nullable Cell world, boolean worldEntities) {
    private static final Coordinates.Keys OFFSET = Coordinates.Keys.of("WEOffset");
    private static final Coordinates.Keys ORIGIN = Coordinates.Keys.of("WEOrigin");

    /** An editor may leave a hanging entity's position this far from its cell. A farther cell is the world's. */
    private static final int NEARBY = 4;

    static SchematicPlace of(Compound root, Box box) {
        Cell world = ORIGIN.read(root);
        List<Entity> entities = Schematic.placed(root.children(Schematic.ENTITIES));
        if (world == null) {
            // Schematica counts positions from the corner, but leaves the cells of hanging entities as they were.
            Optional<Cell> told = entities.stream()
                    .map(entity -> OldData.toModern(entity).anchorOffset())
                    .filter(offset -> !isNearby(offset))
                    .findFirst();
            return new SchematicPlace(OFFSET.read(root), told.orElse(null), false);
        }
        // MCEdit keeps WorldEdit's tags when it saves such a file again, but not its way of counting.
        int votes = 0;
        for (Entity entity : entities) {
            Cell cell = Coordinates.cellOf(entity.position());
            votes += Boolean.compare(box.contains(cell.minus(world)), box.contains(cell));
        }
        return new SchematicPlace(OFFSET.read(root), world, votes >= 0);
    }

    private static boolean isNearby(Cell offset) {
        return Vec3.from(offset).length() < NEARBY;
    }

    /** Returns an entity with its position from the lowest corner. The game hangs one by its cell, wherever else it says it is. */
    Entity localised(Entity given) {
        Vec3 position = given.position().minus(Vec3.from(worldEntities && world != null ? world : Cell.ORIGIN));
        Cell offset =
                OldData.toModern(new Entity(given.id(), position, given.data())).anchorOffset();
        Cell slip = world != null && isNearby(offset.minus(world)) && !offset.equals(Cell.ORIGIN)
                ? offset.minus(world)
                : offset;
        return new Entity(given.id(), isNearby(slip) ? position.plus(Vec3.from(slip)) : position, given.data());
    }

    /** Turns about the paste origin, which stays where it is in the world. Without one, the lowest corner stays. */
    SchematicPlace turned(Orientation turn, Size size, Compound root) {
        if (corner == null) {
            return this;
        }
        Cell image = turn.apply(new Box(corner, size)).min();
        boolean moves = world != null && ORIGIN.read(root) != null;
        return new SchematicPlace(
                image, moves && world != null ? world.minus(corner).plus(image) : world, worldEntities);
    }

    /** Returns the world's frame, from before a turn to this place after it. */
    @Nullable
    Origin frameSince(SchematicPlace before) {
        return before.world == null || world == null ? null : new Origin(before.world, world);
    }

    Compound writeTo(Compound root) {
        Compound written = corner == null ? root : OFFSET.write(root, corner);
        return world == null || ORIGIN.read(root) == null ? written : ORIGIN.write(written, world);
    }
}
