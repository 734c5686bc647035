package dev.thisway.build.sevendays;

import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.MultiBlock;
import java.util.Optional;

/**
 * What is known about turning one of the game's blocks.
 *
 * @param allowedRotations those that the game lets a player give it
 * @param ownMirror the reflection that maps it onto its twin, unless that could only be guessed
 * @param twin the name of its mirror image, which is mostly its own
 */
public record BlockFacts(
        AllowedRotations allowedRotations, MultiBlock extent, Optional<Orientation> ownMirror, String twin) {
    /** Looks a name up in the bundled table, such as {@code cntGunSafe}, {@code woodShapes:ramp} or just {@code ramp}. */
    public static Optional<BlockFacts> of(String name) {
        return find(name, Optional.empty());
    }

    /** Does the same with the blocks of a user's own game and mods. */
    public static Optional<BlockFacts> of(String name, GameDirectory game) {
        return find(name, Optional.of(game));
    }

    private static Optional<BlockFacts> find(String name, Optional<GameDirectory> game) {
        return PrefabBlockTypes.listed(name, game)
                .or(() -> PrefabBlockTypes.listed(":" + name, game))
                .map(type -> from(type, name));
    }

    private static BlockFacts from(BlockType type, String name) {
        return new BlockFacts(
                type.allowed(),
                type.extent(),
                type.mirroring().evidence().isKnown() ? Optional.of(type.mirror()) : Optional.empty(),
                type.twin().isEmpty() ? name : type.twin().replaceFirst("^:", ""));
    }
}
