package dev.thisway.build.sevendays;

import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.cube.Compass;
import java.util.List;

/** Registers 7 Days to Die. Programs need not call it. */
@SuppressWarnings("exports") // It is public only for the list of games.
public final class SevenDaysProfile {
    public static final GameProfile GAME = new GameProfile(
            "7 Days to Die",
            Compass.Y_UP_Z_NORTH,
            List.of(new PrefabFormat()),
            List.of(
                    OptionKind.ofFile(
                            GameDirectory.class,
                            "game-dir",
                            "DIR",
                            GameDirectory::read,
                            "the game's folder, whose blocks, mods and prefabs are learned from."),
                    OptionKind.assume(
                            PrefabBlockTypes::check,
                            "a symmetry type 1 to 4, prop, terrain or plant, as in 'myRamp*=1'.")),
            PrefabCause.ALL);

    private SevenDaysProfile() {}
}
