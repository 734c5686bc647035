package dev.thisway.build.minecraft.world;

import dev.thisway.build.minecraft.MinecraftProfile;
import dev.thisway.build.roblox.Only;
import dev.thisway.build.roblox.Pivot;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import java.util.ArrayList;
import java.util.List;

/** Registers Minecraft's worlds, which take the options of its schematics and two more. */
public final class WorldProfile {
    public static final GameProfile GAME = new GameProfile(
            "Minecraft worlds",
            MinecraftProfile.GAME.compass(),
            List.of(new WorldFormat()),
            joined(
                    MinecraftProfile.GAME.options(),
                    List.of(
                            new OptionKind<>(
                                    Pivot.class,
                                    "pivot",
                                    "POINT",
                                    "X,Y,Z in the Overworld, which must keep chunks whole. By default the origin.",
                                    Pivot::parse,
                                    null,
                                    false,
                                    DimensionTurns::check),
                            OptionKind.of(
                                            Only.class,
                                            "only",
                                            "PATH",
                                            Only::new,
                                            "turn only these dimensions, as in overworld,nether. By default all but the End.")
                                    .repeatable())),
            joined(MinecraftProfile.GAME.causes(), WorldCauses.ALL));

    private WorldProfile() {}

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
    }
}
