package dev.thisway.files;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Format;
import dev.thisway.build.Title;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.Game;
import dev.thisway.build.luanti.NodeDump;
import dev.thisway.build.minecraft.BlockRules;
import dev.thisway.build.roblox.Only;
import dev.thisway.build.roblox.Pivot;
import dev.thisway.build.sevendays.GameDirectory;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells which game an option is for. */
final class OptionFit {
    private record Kind(Class<? extends BuildOption> type, String name, Title title) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(Game.class, "--game", Title.LUANTI),
            new Kind(NodeDump.class, "--nodes", Title.LUANTI),
            new Kind(GameDirectory.class, "--game-dir", Title.SEVEN_DAYS),
            new Kind(BlockRules.class, "--rules", Title.MINECRAFT),
            new Kind(Only.class, "--only", Title.ROBLOX),
            new Kind(Pivot.class, "--pivot", Title.ROBLOX));

    private OptionFit() {}

    /** Throws {@link UsageException} unless one of the formats can use the option. */
    static void check(BuildOption option, Collection<Format> formats) {
        Set<String> objections = new LinkedHashSet<>();
        for (Format format : formats) {
            Optional<String> objection = objection(option, format);
            if (objection.isEmpty()) {
                return;
            }
            objections.add(objection.get());
        }
        throw new UsageException(String.join("; ", objections));
    }

    /** Says why a format cannot use an option, if it cannot. */
    static Optional<String> objection(BuildOption option, Format format) {
        if (option instanceof Assumption assumption) {
            try {
                format.check(assumption);
            } catch (UsageException e) {
                return Optional.of(String.valueOf(e.getMessage()));
            }
        }
        for (Kind kind : KINDS) {
            if (kind.type.isInstance(option) && kind.title != format.title()) {
                return Optional.of(kind.name + " is for " + kind.title + ", and not for " + format.title());
            }
        }
        return Optional.empty();
    }
}
