package dev.thisway.build.roblox;

import dev.thisway.build.roblox.rules.MeshImages;
import dev.thisway.build.roblox.rules.RobloxCause;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.cube.Compass;
import java.util.List;

/** Registers Roblox. Programs need not call it. */
@SuppressWarnings("exports") // It is public only for the list of games.
public final class RobloxProfile {
    public static final GameProfile GAME = new GameProfile(
            "Roblox",
            Compass.Y_UP_Z_SOUTH,
            List.of(new RobloxFormat()),
            List.of(
                    OptionKind.of(
                            Pivot.class,
                            "pivot",
                            "POINT",
                            Pivot::parse,
                            "what to turn about, as X,Y,Z, origin, center, min or max. By default the origin"
                                    + " for a place, and for a model its own pivot or else its centre."),
                    OptionKind.of(
                                    Only.class,
                                    "only",
                                    "PATH",
                                    Only::new,
                                    "move only this, as in Workspace.Map.House. By default a place's Workspace moves.")
                            .repeatable(),
                    OptionKind.assume(
                            MeshImages::check,
                            "the meshes with this asset number or part name are symmetric along x, y or z, or have this asset as their twin, as in 'Wheel*=x' or 123=456."),
                    OptionKind.copy("keep the original, and add its image to the file."),
                    OptionKind.animations("leave rigs as they are, and mirror the file's animations left for right.")),
            RobloxCause.all());

    private RobloxProfile() {}
}
