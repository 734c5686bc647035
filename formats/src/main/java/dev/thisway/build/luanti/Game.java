package dev.thisway.build.luanti;

import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.nodes.NodeTable;
import java.util.List;
import java.util.Locale;

/** A game whose nodes are known. As an option it says which one a build is from, where the names do not tell. */
public enum Game implements BuildOption {
    /** With the mods and games that share its table. */
    MINETEST_GAME,
    VOXELIBRE,
    MINECLONIA;

    static Game parse(String name) {
        for (Game game : values()) {
            if (game.toString().equalsIgnoreCase(name.strip())) {
                return game;
            }
        }
        throw new UsageException("expected one of " + List.of(values()) + ", got '" + name + "'");
    }

    NodeTable table() {
        return this == MINETEST_GAME ? NodeTable.MODS : NodeTable.ofGame(toString());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
