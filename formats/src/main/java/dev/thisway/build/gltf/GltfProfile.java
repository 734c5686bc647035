package dev.thisway.build.gltf;

import dev.thisway.build.gltf.scene.GltfCause;
import dev.thisway.build.roblox.Pivot;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.cube.Compass;
import java.util.List;

/** Registers glTF. Programs need not call it. */
@SuppressWarnings("exports") // It is public only for the list of games.
public final class GltfProfile {
    public static final GameProfile GAME = new GameProfile(
            "glTF",
            Compass.Y_UP_Z_SOUTH,
            List.of(new GltfFormat()),
            List.of(
                    OptionKind.of(Pivot.class, "pivot", "POINT", Pivot::parse, "by default the origin."),
                    OptionKind.of(
                            From.class,
                            "from",
                            "ENGINE",
                            From::parse,
                            "the model's numbers are in this engine's axes and unit. They are converted first."),
                    OptionKind.of(Scale.class, "scale", "K", Scale::parse, "multiply all lengths by this first."),
                    OptionKind.animations("with one mirror, leave the rig as it is and mirror its clips."),
                    OptionKind.copy("add the mirrored clips after the originals.")),
            GltfCause.all());

    private GltfProfile() {}
}
