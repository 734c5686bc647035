package dev.thisway.build.luanti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.luanti.lua.FoundTable;
import dev.thisway.build.luanti.lua.LuaScanner;
import dev.thisway.build.luanti.lua.TableFinder;
import dev.thisway.build.spi.Format;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lua sources that hold schematics as tables, as mods ship them and as {@code serialize_schematic} writes them. */
final class LuaFormat implements Format {
    static final String EXTENSION = ".lua";

    private static final class Signs {
        /** A header, a list of entries, or the shared values that go before one. */
        static final Pattern WORLD_EDIT = Pattern.compile("(\\xEF\\xBB\\xBF)?\\s*+(--.*+\\s*+){0,50}"
                + "(\\d|-\\d|return\\s*+\\{\\s*+([{}]|\\[\\d|_\\[)|local\\s++_\\s*+=\\s*+\\{\\s*+}|r\\d++\\s*+=)");

        /** The tables themselves may begin far below. */
        static final Pattern SCHEMATIC = Pattern.compile("\\b(size|data|yslice_prob)(\"])?\\s*+=\\s*+(\\{|vector)"
                + "|\\{\\s*+name\\s*+=|\\b(minetest|core)\\.\\w++\\s*+\\(");
    }

    @Override
    public List<String> endings() {
        return List.of(EXTENSION);
    }

    @Override
    public boolean recognises(byte[] head) {
        String text = new String(head, ISO_8859_1);
        boolean hasHeader = head.length > 0 && Character.isDigit(head[0]);
        return !hasHeader
                && !Signs.WORLD_EDIT.matcher(text).lookingAt()
                && (Signs.SCHEMATIC.matcher(text).find() || text.startsWith("--") || text.startsWith("local "));
    }

    /** Most Lua files in a mod's folder are only code. */
    @Override
    public boolean isBuild(Path file) throws IOException {
        List<FoundTable> found = new ArrayList<>();
        try {
            new TableFinder(new LuaScanner(file, Limits.read(file), 0), LuaSource.KEYS).find(found::add);
        } catch (BadInputException notUnderstood) {
            // What was found before that still counts, and opening the file will say what is wrong.
        }
        return found.stream().anyMatch(table -> table.isInBraces("data"));
    }

    @Override
    public Build open(Path file, List<BuildOption> options) throws IOException {
        return LuaSource.read(file, options);
    }
}
