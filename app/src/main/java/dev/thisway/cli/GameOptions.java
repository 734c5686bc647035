package dev.thisway.cli;

import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.GameProfile;
import dev.thisway.build.spi.OptionKind;
import dev.thisway.games.Games;
import dev.thisway.view.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.cli.Option;

/** The options that games declare, as flags. One that several games take has the help of each. */
final class GameOptions {
    private static final Map<String, OptionKind<?>> KINDS = new LinkedHashMap<>();
    static final List<Option> ALL = declare();

    private GameOptions() {}

    private static List<Option> declare() {
        Map<String, String> helps = new HashMap<>();
        for (GameProfile game : Games.ALL) {
            for (OptionKind<?> kind : game.options()) {
                KINDS.putIfAbsent(kind.name(), kind);
                // A game may borrow another's option, help and all.
                if (!helps.getOrDefault(kind.name(), "").contains(kind.help())) {
                    helps.merge(kind.name(), game + ": " + kind.help(), (earlier, help) -> earlier + " " + help);
                }
            }
        }
        List<Option> flags = new ArrayList<>();
        for (OptionKind<?> kind : KINDS.values()) {
            String help = helps.getOrDefault(kind.name(), "");
            flags.add(
                    kind.label().isEmpty()
                            ? Command.flag(kind.name(), help)
                            : Command.valued(kind.name(), kind.label(), help));
        }
        return flags;
    }

    static List<BuildOption> read(Arguments arguments) throws IOException {
        return new ArrayList<>(settings(arguments).stream().map(Setting::option).toList());
    }

    /** Names files by their whole paths, so that the words hold in any folder. */
    static List<Setting> settings(Arguments arguments) throws IOException {
        List<Setting> settings = new ArrayList<>();
        for (Option use : arguments.uses(ALL)) {
            OptionKind<?> kind = Objects.requireNonNull(KINDS.get(use.getLongOpt()));
            String text = !use.hasArg() ? "" : kind.isRepeatable() ? use.getValue() : arguments.required(use);
            try {
                BuildOption option = kind.parser().parse(text);
                String lasting = kind.reader() == null
                        ? text
                        : Inputs.identity(Path.of(text)).toString();
                settings.add(new Setting(kind.name(), lasting, option));
            } catch (UsageException e) {
                throw new UsageException(Command.nameOf(use) + ": " + Flags.explain(e));
            }
        }
        return settings;
    }
}
