package dev.thisway.build.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;

/**
 * Steps from tag to tag, over text, comments and CDATA. Text is not looked into, so it may hold anything but a '&lt;'.
 * Nothing is resolved: neither entities nor other files.
 *
 * <p>It is ours because an edit must change nothing but a value, and XML libraries do not tell at which byte one lies.
 * They also refuse the ill-formed text that Roblox has written, such as references to the character 0.
 */
public final class XmlScanner {
    private static final String CDATA_START = "<![CDATA[";
    private static final String CDATA_END = "]]>";

    /** Letters, digits and whatever else is no space, quote or mark of a tag. */
    private static final boolean[] NAME_PARTS = new boolean[256];

    static {
        for (int c = '('; c < NAME_PARTS.length; c++) {
            NAME_PARTS[c] = "/<=>".indexOf(c) < 0;
        }
    }

    private final Path file;
    private final byte[] bytes;
    private int start;
    private int nameStart;
    private int nameEnd;
    private int end;
    private int keyStart;
    private int keyEnd;
    private int afterAttribute;
    private int valueStart;
    private int valueEnd;

    public XmlScanner(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Goes to the tag that starts at an offset. */
    public void moveTo(int offset) throws BadInputException {
        end = offset;
        next();
    }

    /** Goes to the next tag, or returns false at the end of the file. */
    public boolean next() throws BadInputException {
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
        while (at < bytes.length && isNamePart(bytes[at])) {
            at++;
        }
        nameEnd = at;
        afterAttribute = at;
        while (at < bytes.length && bytes[at] != '>') {
            at = 1 + (isQuote(bytes[at]) ? find(bytes[at], at + 1) : at);
        }
        if (at >= bytes.length) {
            throw fault("the file ends within a tag");
        }
        end = at + 1;
        return true;
    }

    private int find(int wanted, int from) {
        byte[] text = bytes;
        for (int at = from; at < text.length; at++) {
            if (text[at] == wanted) {
                return at;
            }
        }
        return Math.max(from, text.length);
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

    public static boolean isSpace(byte b) {
        return b == ' ' || b == '\t' || b == '\n' || b == '\r';
    }

    private static boolean isQuote(byte b) {
        return b == '"' || b == '\'';
    }

    private static boolean isNamePart(byte b) {
        return NAME_PARTS[b & 0xFF];
    }

    private boolean matches(int at, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at + i == bytes.length || bytes[at + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public int nameStart() {
        return nameStart;
    }

    public int nameLength() {
        return nameEnd - nameStart;
    }

    public boolean is(String name) {
        return nameLength() == name.length() && matches(nameStart, name);
    }

    public boolean isClosing() {
        return nameStart == start + 2;
    }

    public boolean isSelfClosing() {
        return bytes[end - 2] == '/' && !isClosing();
    }

    /** Goes to this tag's next attribute, whose value the methods below then give, or returns false after the last. */
    public boolean nextAttribute() throws BadInputException {
        keyStart = afterSpace(afterAttribute);
        if (keyStart >= end - (isSelfClosing() ? 2 : 1)) {
            return false;
        }
        keyEnd = keyStart;
        while (isNamePart(bytes[keyEnd])) {
            keyEnd++;
        }
        int equals = afterSpace(keyEnd);
        int quote = bytes[equals] == '=' ? afterSpace(equals + 1) : equals;
        if (keyEnd == keyStart || quote == equals || !isQuote(bytes[quote])) {
            throw fault("expected name=\"value\" or the end of the tag, found " + excerpt(keyStart, end - keyStart));
        }
        valueStart = quote + 1;
        valueEnd = find(bytes[quote], valueStart);
        afterAttribute = valueEnd + 1;
        return true;
    }

    /** Goes to the attribute of this tag that has a name, if there is one. */
    public boolean findAttribute(String key) throws BadInputException {
        afterAttribute = nameEnd;
        while (nextAttribute()) {
            if (keyEnd - keyStart == key.length() && matches(keyStart, key)) {
                return true;
            }
        }
        return false;
    }

    private int afterSpace(int from) {
        int at = from;
        while (isSpace(bytes[at])) {
            at++;
        }
        return at;
    }

    public String key() {
        return new String(bytes, keyStart, keyEnd - keyStart, UTF_8);
    }

    public int valueStart() {
        return valueStart;
    }

    public int valueLength() {
        return valueEnd - valueStart;
    }

    public boolean valueIs(String ascii) {
        return valueLength() == ascii.length() && matches(valueStart, ascii);
    }

    public String value() {
        return new String(bytes, valueStart, valueLength(), UTF_8);
    }

    /** Returns some of the file's text, short enough for a message. */
    public String excerpt(int from, int length) {
        return new String(bytes, from, Math.min(length, 40), UTF_8) + (length > 40 ? "..." : "");
    }

    public BadInputException fault(String problem) {
        int line = 1;
        for (int at = 0; at < start; at++) {
            line += bytes[at] == '\n' ? 1 : 0;
        }
        return new BadInputException(file, "line " + line + ": " + problem);
    }
}
