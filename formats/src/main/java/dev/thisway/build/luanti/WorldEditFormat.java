package dev.thisway.build.luanti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.luanti.lua.LuaScanner;
import dev.thisway.build.spi.Format;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that WorldEdit's {@code //save} writes: a list of nodes, each with its position and metadata. */
final class WorldEditFormat implements Format {
    static final List<String> EXTENSIONS = List.of(".we", ".wem");

    /** The newest version, and the one that is written. */
    static final int VERSION = 5;

    /** An editor may have put a byte-order mark first. Only version 5 has a header. */
    private static final class Start {
        static final Pattern HEADER = Pattern.compile("(?:\\xEF\\xBB\\xBF)?\\s*+(?:(\\d{1,9})(,[^:\\n]*+)?:)?");
        static final Pattern LUA = Pattern.compile("(--.*+\\s*+){0,50}(return\\b|local\\s|r\\d++\\s*+=)");
        static final Pattern NODE_LINE = Pattern.compile("(?m)^\\s*+([-+]?\\d++\\s++){3}\\S++\\s++\\d++\\s++\\d");
    }

    @Override
    public List<String> endings() {
        return EXTENSIONS;
    }

    @Override
    public boolean recognises(byte[] head) {
        Matcher header = header(head);
        String rest = text(head).substring(header.end());
        return header.group(1) != null
                || Start.LUA.matcher(rest).lookingAt()
                || Start.NODE_LINE.matcher(rest).find();
    }

    @Override
    public LuantiBuild open(Path file, List<BuildOption> options) throws IOException {
        return read(file, options).readFrom(file);
    }

    private static LuantiBuild read(Path file, List<BuildOption> options) throws IOException {
        byte[] bytes = Limits.read(file);
        Matcher header = header(bytes);
        WorldEditReader reader = new WorldEditReader(
                file, new LuaScanner(file, bytes, header.end()), Objects.toString(header.group(2), ""));
        if (header.group(1) == null) {
            boolean isLua =
                    Start.LUA.matcher(text(bytes).substring(header.end())).lookingAt();
            return isLua ? reader.readLua(4, options) : reader.readLines(options);
        }
        int version = Integer.parseInt(header.group(1));
        if (version != VERSION && version != 4) {
            throw new BadInputException(file, "expected WorldEdit version 4 or 5 in its header, found " + version);
        }
        return reader.readLua(version, options);
    }

    private static Matcher header(byte[] bytes) {
        Matcher header = Start.HEADER.matcher(text(bytes));
        // Every part is optional, so it always matches.
        header.lookingAt();
        return header;
    }

    private static String text(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1);
    }
}
