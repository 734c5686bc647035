package dev.thisway.build.luanti;

import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.cube.Compass;
import java.util.List;

/** Registers Luanti. Programs need not call it. */
@SuppressWarnings("exports") // It is public only for the list of games.
public final class LuantiProfile {
    public static final GameProfile GAME = new GameProfile(
            "Luanti",
            Compass.Y_UP_Z_NORTH,
            List.of(new MtsFormat(), new LuaFormat(), new WorldEditFormat()),
            List.of(
                    OptionKind.of(
                            Game.class,
                            "game",
                            "GAME",
                            Game::parse,
                            "minetest_game, voxelibre or mineclonia. By default it is told from the node names."),
                    OptionKind.ofFile(
                                    NodeDump.class,
                                    "nodes",
                                    "DUMP",
                                    NodeDump::read,
                                    "a world's node definitions: a dump, or a folder that the nodes command has read.")
                            .repeatable(),
                    OptionKind.assume(
                            assumption -> NodeCatalog.typeOf(assumption),
                            "the paramtype2 of unknown nodes, as in 'mymod:*=facedir'.")),
            LuantiCause.all());

    private LuantiProfile() {}
}
