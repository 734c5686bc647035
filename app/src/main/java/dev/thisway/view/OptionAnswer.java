package dev.thisway.view;

import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.OptionKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One of a game's options, as a control on the page.
 *
 * @param label stands for its value
 * @param choices all the values that it can have, if they are few
 * @param values what it is set to
 */
record OptionAnswer(String name, String label, String help, Control control, List<String> choices, List<String> values)
        implements Answer {
    enum Control {
        SWITCH,
        CHOICE,
        LINE,
        LINES,
        FILES
    }

    static List<OptionAnswer> allOf(OpenBuild open) {
        List<OptionAnswer> all = new ArrayList<>();
        for (OptionKind<?> kind : kindsOf(open).values()) {
            List<String> choices = kind.type().isEnum()
                    ? Stream.of(kind.type().getEnumConstants())
                            .map(String::valueOf)
                            .toList()
                    : List.of();
            List<String> values = open.settings().stream()
                    .filter(setting -> setting.name().equals(kind.name()))
                    .map(Setting::text)
                    .toList();
            all.add(new OptionAnswer(kind.name(), kind.label(), kind.help(), controlOf(kind), choices, values));
        }
        return all;
    }

    private static Map<String, OptionKind<?>> kindsOf(OpenBuild open) {
        Map<String, OptionKind<?>> kinds = new LinkedHashMap<>();
        open.file().games().forEach(game -> game.options().forEach(kind -> kinds.putIfAbsent(kind.name(), kind)));
        return kinds;
    }

    private static Control controlOf(OptionKind<?> kind) {
        if (kind.reader() != null) {
            return Control.FILES;
        } else if (kind.label().isEmpty()) {
            return Control.SWITCH;
        }
        return kind.type().isEnum() ? Control.CHOICE : kind.isRepeatable() ? Control.LINES : Control.LINE;
    }

    /** Reads what the page sets an {@code option} to: each {@code value}, or files. No text is ever taken as a path. */
    static List<Setting> read(OpenBuild open, Request request) throws IOException {
        OptionKind<?> kind = kindsOf(open).get(request.text("option"));
        if (kind == null) {
            throw new UsageException("this build takes no option '" + request.text("option") + "'");
        }
        OptionKind.Reader<? extends BuildOption> reader = kind.reader();
        List<Setting> settings = new ArrayList<>();
        if (reader == null) {
            for (String text : request.all("value")) {
                settings.add(new Setting(kind.name(), text, kind.parser().parse(text)));
            }
        } else if (!request.all("name").isEmpty()) {
            // The upload stays open, since an option may read its files only when they are needed.
            List<Path> files = Upload.receive(request).files();
            // An option that is given once and takes several files wants their folder.
            for (Path file : kind.isRepeatable() ? files : List.of(files.get(0).resolveSibling("."))) {
                settings.add(new Setting(kind.name(), file.toString(), reader.read(file)));
            }
        }
        return settings;
    }
}
