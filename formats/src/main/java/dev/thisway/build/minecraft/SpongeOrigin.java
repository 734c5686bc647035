package dev.thisway.build.minecraft;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where a Sponge schematic lies. The format's {@code Offset} is the lowest corner as seen from the paste origin. Before
 * version 3 WorldEdit put the corner's world position there instead, and the offset in its metadata.
 *
 * @param corner the lowest corner from the paste origin, if the file has a paste origin
 * @param world the lowest corner's world position, if the file tells it
 */
record SpongeOrigin(@Nullable Cell corner, @Nullable Cell world) {
    private static final String OFFSET = "Offset";
    private static final String METADATA = "Metadata";
    private static final String WORLD_EDIT = "WorldEdit";
    private static final Coordinates.Keys WE_OFFSET = Coordinates.Keys.of("WEOffset");

    static SpongeOrigin read(Compound body, SpongeVersion version) {
        Cell offset = offsetOf(body);
        Compound worldEdit = body.child(METADATA).child(WORLD_EDIT);
        Cell corner = worldEditCorner(body);
        if (version.nests()) {
            Cell origin = Coordinates.cell(worldEdit.get("Origin"));
            return new SpongeOrigin(body.has(OFFSET) ? offset : null, origin == null ? null : origin.plus(offset));
        }
        // A writer that knows no place in the world gives zero. Without a corner, WorldEdit pastes by the lowest one.
        return new SpongeOrigin(corner, offset.equals(Cell.ORIGIN) ? null : offset);
    }

    static Cell offsetOf(Compound body) {
        return body.has(OFFSET) ? Coordinates.requireCell(body, OFFSET) : Cell.ORIGIN;
    }

    static @Nullable Cell worldEditCorner(Compound body) {
        Cell corner = WE_OFFSET.read(body.child(METADATA));
        return corner != null
                ? corner
                : Coordinates.cell(body.child(METADATA).child(WORLD_EDIT).get(OFFSET));
    }

    /** Turns about the paste origin, which stays where it is in the world. Without one, the lowest corner stays. */
    SpongeOrigin turned(Orientation turn, Size size) {
        if (corner == null) {
            return this;
        }
        Cell image = turn.apply(new Box(corner, size)).min();
        return new SpongeOrigin(
                image, world == null ? null : world.minus(corner).plus(image));
    }

    Compound writeTo(Compound body, SpongeVersion version) {
        if (corner == null) {
            return body;
        }
        Cell offset = version.nests() ? corner : world;
        Compound written = withWorldEditCorner(body, corner);
        return offset == null ? written : Coordinates.withCell(written, OFFSET, offset);
    }

    private static Compound withWorldEditCorner(Compound body, Cell corner) {
        return body.update(METADATA, Compound.class, metadata -> {
            Compound written = WE_OFFSET.read(metadata) == null ? metadata : WE_OFFSET.write(metadata, corner);
            return written.update(
                    WORLD_EDIT,
                    Compound.class,
                    own -> own.has(OFFSET) ? Coordinates.withCell(own, OFFSET, corner) : own);
        });
    }
}
