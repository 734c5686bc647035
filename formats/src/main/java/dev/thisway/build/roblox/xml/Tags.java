package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;

/** Steps from tag to tag, over text, comments and CDATA. Text is not looked into, so it may hold anything but a '<'. */
final class Tags {
    private static final String CDATA_START = "<![CDATA[";
    private static final String CDATA_END = "]]>";

    private final Path file;
    private final byte[] bytes;
    private int start;
    private int nameStart;
    private int nameEnd;
    private int end;
    private int valueStart;
    private int valueEnd;

    Tags(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    byte[] bytes() {
        return bytes;
    }

    /** Goes to the tag that starts at an offset. */
    void moveTo(int offset) throws BadInputException {
        end = offset;
        next();
    }

    /** Goes to the next tag, or returns false at the end of the file. */
    boolean next() throws BadInputException {
        int at = find('<', end);
        while (at + 1 < bytes.length && (bytes[at + 1] == '!' || bytes[at + 1] == '?')) {
            at = find('<', afterMarkup(at));
        }
        start = at;
        if (at == bytes.length) {
            return false;
        }
        nameStart = at + 1 < bytes.length && bytes[at + 1] == '/' ? at + 2 : at + 1;
        at = nameStart;
        while (at < bytes.length && !isSpace(bytes[at]) && bytes[at] != '>' && bytes[at] != '/') {
            at++;
        }
        nameEnd = at;
        while (at < bytes.length && bytes[at] != '>') {
            at = 1 + (bytes[at] == '"' || bytes[at] == '\'' ? find(bytes[at], at + 1) : at);
        }
        if (at >= bytes.length) {
            throw fault("the file ends within a tag");
        }
        end = at + 1;
        return true;
    }

    private int find(int wanted, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    private int afterMarkup(int at) throws BadInputException {
        start = at;
        String closer = matches(at, CDATA_START) ? CDATA_END : matches(at, "<!--") ? "-->" : "?>";
        if (closer.equals("?>") && bytes[at + 1] == '!') {
            throw fault("expected CDATA or a comment after '<!'; a DOCTYPE and its entities are never read");
        }
        for (int last = find('>', at + 4); last < bytes.length; last = find('>', last + 1)) {
            if (matches(last + 1 - closer.length(), closer)) {
                return last + 1;
            }
        }
        throw fault("the file ends before the " + closer + " that closes this");
    }

    static boolean isSpace(byte b) {
        return b == ' ' || b == '\t' || b == '\n' || b == '\r';
    }

    private boolean matches(int at, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at + i == bytes.length || bytes[at + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    int nameStart() {
        return nameStart;
    }

    int nameLength() {
        return nameEnd - nameStart;
    }

    boolean is(String name) {
        return nameLength() == name.length() && matches(nameStart, name);
    }

    boolean isClosing() {
        return nameStart == start + 2;
    }

    boolean isSelfClosing() {
        return bytes[end - 2] == '/' && !isClosing();
    }

    /** Looks for an attribute of this tag, whose value the methods below then give. */
    boolean findAttribute(String name) {
        int at = nameEnd;
        while (true) {
            while (isSpace(bytes[at])) {
                at++;
            }
            boolean wanted =
                    matches(at, name) && (bytes[at + name.length()] == '=' || isSpace(bytes[at + name.length()]));
            while (at < end && bytes[at] != '"' && bytes[at] != '\'') {
                at++;
            }
            if (at == end) {
                return false;
            }
            valueStart = at + 1;
            valueEnd = find(bytes[at], valueStart);
            if (wanted) {
                return true;
            }
            at = valueEnd + 1;
        }
    }

    int valueStart() {
        return valueStart;
    }

    int valueLength() {
        return valueEnd - valueStart;
    }

    boolean valueIs(String ascii) {
        return valueLength() == ascii.length() && matches(valueStart, ascii);
    }

    String value() {
        return new String(bytes, valueStart, valueLength(), UTF_8);
    }

    /** Returns some of the file's text, short enough for a message. */
    String excerpt(int from, int length) {
        return new String(bytes, from, Math.min(length, 40), UTF_8) + (length > 40 ? "..." : "");
    }

    BadInputException fault(String problem) {
        int line = 1;
        for (int at = 0; at < start; at++) {
            line += bytes[at] == '\n' ? 1 : 0;
        }
        return new BadInputException(file, "line " + line + ": " + problem);
    }
}
