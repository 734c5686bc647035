package dev.thisway.build.luanti.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.Digits;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Set;

/** Writes Lua data. Whatever a string holds, it stays a string. */
public final class LuaWriter {
    private static final int FLUSH_AT = 1 << 16;
    private static final int LONGEST_INTEGER = 20;
    private static final Set<String> KEYWORDS = Set.of(
            "and",
            "break",
            "do",
            "else",
            "elseif",
            "end",
            "false",
            "for",
            "function",
            "goto",
            "if",
            "in",
            "local",
            "nil",
            "not",
            "or",
            "repeat",
            "return",
            "then",
            "true",
            "until",
            "while");

    private final OutputStream out;
    private byte[] text = new byte[256];
    private int length;

    public LuaWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes Lua source as it is. */
    public LuaWriter raw(String source) {
        return raw(source.getBytes(ISO_8859_1));
    }

    /** Writes Lua source that was encoded once for many uses. */
    public LuaWriter raw(byte[] source) {
        makeRoom(source.length);
        System.arraycopy(source, 0, text, length, source.length);
        length += source.length;
        return this;
    }

    public LuaWriter integer(long value) {
        makeRoom(LONGEST_INTEGER);
        length = Digits.write(value, text, length);
        return this;
    }

    private void makeRoom(int bytes) {
        if (text.length - length < bytes) {
            text = Arrays.copyOf(text, length + Math.max(length, bytes));
        }
    }

    public LuaWriter value(Object value) throws IOException {
        if (value instanceof String string) {
            raw(quoted(string));
        } else if (value instanceof Double number) {
            number(number);
        } else if (value instanceof LuaTable table) {
            raw("{").fields(table).raw("}");
        } else {
            raw(value instanceof Boolean ? value.toString() : "nil");
        }
        return flushIfFull();
    }

    public LuaWriter flushIfFull() throws IOException {
        if (length >= FLUSH_AT) {
            flush();
        }
        return this;
    }

    /** Writes a table's fields without its braces. */
    public LuaWriter fields(LuaTable table) throws IOException {
        double next = 1;
        for (int place = 0; place < table.size(); place++) {
            Object key = table.keyAt(place);
            raw(place == 0 ? "" : ",");
            // WorldEdit cuts a file into entries at each "},{", so a table within an entry always gets a key.
            if (key instanceof Double index && index == next && !(table.valueAt(place) instanceof LuaTable)) {
                next++;
            } else if (key instanceof String name && isName(name)) {
                raw(name).raw("=");
            } else {
                raw("[").value(key).raw("]=");
            }
            value(table.valueAt(place));
        }
        return this;
    }

    private static boolean isName(String key) {
        for (int i = 0; i < key.length(); i++) {
            if (!LuaScanner.isLetter(key.charAt(i)) && (i == 0 || !LuaScanner.isDigit(key.charAt(i)))) {
                return false;
            }
        }
        return !key.isEmpty() && !KEYWORDS.contains(key);
    }

    public static String quoted(String string) {
        StringBuilder text = new StringBuilder().append('"');
        int plainFrom = 0;
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c < ' ' || c == 0x7F || c == '"' || c == '\\') {
                text.append(string, plainFrom, i).append('\\');
                plainFrom = i + 1;
                if (c == '"' || c == '\\') {
                    text.append(c);
                } else {
                    text.append(c / 100).append(c / 10 % 10).append(c % 10);
                }
            }
        }
        return text.append(string, plainFrom, string.length()).append('"').toString();
    }

    private void number(double number) {
        if (number == Math.rint(number) && Math.abs(number) < 1e15) {
            integer((long) number);
        } else if (Double.isFinite(number)) {
            // Seventeen digits bring back any double, and are spelled alike by every JDK.
            raw(new BigDecimal(number)
                    .round(new MathContext(17))
                    .stripTrailingZeros()
                    .toString());
        } else {
            raw(Double.isNaN(number) ? "0/0" : number > 0 ? "1/0" : "-1/0");
        }
    }

    public void flush() throws IOException {
        out.write(text, 0, length);
        length = 0;
    }
}
