package dev.thisway.games;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.build.Watcher;
import dev.thisway.build.gltf.GltfProfile;
import dev.thisway.build.luanti.LuantiProfile;
import dev.thisway.build.minecraft.MinecraftProfile;
import dev.thisway.build.minecraft.world.WorldProfile;
import dev.thisway.build.roblox.RobloxProfile;
import dev.thisway.build.sevendays.SevenDaysProfile;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The one place where games are registered. */
public final class Games {
    /** Luanti is last, since its text files are told by looser signs than a signature. */
    public static final List<GameProfile> ALL = List.of(
            SevenDaysProfile.GAME,
            RobloxProfile.GAME,
            MinecraftProfile.GAME,
            WorldProfile.GAME,
            GltfProfile.GAME,
            LuantiProfile.GAME);

    /** A zip within a zip may hold those that come later in this list, as an add-on holds packs. */
    public static final List<String> ZIP_ENDINGS = List.of(".zip", ".mcaddon", ".mcpack");

    private Games() {}

    /** Returns the endings of all formats' main files, such as {@code .mts}. */
    public static List<String> endings() {
        List<String> endings = new ArrayList<>();
        for (GameProfile game : ALL) {
            endings.addAll(game.endings());
        }
        return endings;
    }

    /** Returns the id of every cause that a report can hold, in any game. */
    public static Set<String> causeIds() {
        Set<String> ids = new TreeSet<>();
        for (GameProfile game : ALL) {
            for (Cause cause : game.causes()) {
                ids.add(cause.id());
            }
        }
        return ids;
    }

    /**
     * Checks that an option is of use to one of some games at least.
     *
     * @param prefix goes before an option's name in the message
     * @throws UsageException if it is not
     */
    public static void check(BuildOption option, Collection<GameProfile> games, String prefix) {
        Optional<String> objection = objection(option, games, prefix);
        if (objection.isPresent()) {
            throw new UsageException(objection.get());
        }
    }

    /** Says why none of some games can use an option, if none can. */
    static Optional<String> objection(BuildOption option, Collection<GameProfile> games, String prefix) {
        if (option instanceof Watcher) {
            return Optional.empty();
        }
        Set<String> objections = new LinkedHashSet<>();
        for (GameProfile game : games) {
            Optional<String> objection = objection(option, game, prefix);
            if (objection.isEmpty()) {
                return objection;
            }
            objections.add(objection.get());
        }
        return Optional.of(String.join("; ", objections));
    }

    private static Optional<String> objection(BuildOption option, GameProfile game, String prefix) {
        Optional<OptionKind<?>> kind = game.kindOf(option);
        if (kind.isEmpty()) {
            return Optional.of(whoTakes(option, prefix) + ", and not for " + game);
        }
        try {
            kind.get().check(option);
            return Optional.empty();
        } catch (UsageException e) {
            return Optional.of(e.problem());
        }
    }

    private static String whoTakes(BuildOption option, String prefix) {
        String name = option.getClass().getSimpleName();
        List<String> takers = new ArrayList<>();
        for (GameProfile game : ALL) {
            Optional<OptionKind<?>> kind = game.kindOf(option);
            if (kind.isPresent()) {
                name = prefix + kind.get().name();
                takers.add(game.name());
            }
        }
        return name + " is for " + (takers.isEmpty() ? "no game" : String.join(" or ", takers));
    }
}
