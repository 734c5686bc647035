package dev.thisway.build.minecraft;

import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.dialect.DialectCauses;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.cube.Compass;
import java.util.List;

/** Registers Minecraft. Programs need not call it. */
@SuppressWarnings("exports") // It is public only for the list of games.
public final class MinecraftProfile {
    public static final GameProfile GAME = new GameProfile(
            "Minecraft",
            Compass.Y_UP_Z_SOUTH,
            List.of(new DialectFormat(), new MinecraftFormat()),
            List.of(
                    OptionKind.assume(
                            BlockRules::check, "a rule for modded blocks, as in 'mymod:motor=directions facing'."),
                    OptionKind.ofFile(
                                    BlockRules.class,
                                    "rules",
                                    "FILE",
                                    BlockRules::read,
                                    "a file of such rules, one a line.")
                            .repeatable(),
                    OptionKind.ofFile(
                                    DataPack.class,
                                    "datapack",
                                    "PACK",
                                    DataPack::at,
                                    "the data pack whose functions its commands call.")
                            .repeatable()),
            DialectCauses.after(Causes.all()));

    private MinecraftProfile() {}
}
