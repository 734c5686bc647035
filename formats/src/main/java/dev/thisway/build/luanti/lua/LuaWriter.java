package dev.thisway.build.luanti.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Set;

/** Writes Lua data. Whatever a string holds, it stays a string. */
public final class LuaWriter {
    private static final int FLUSH_AT = 1 << 16;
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
    private final StringBuilder text = new StringBuilder();

    public LuaWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes Lua source as it is. */
    public LuaWriter raw(String source) {
        text.append(source);
        return this;
    }

    public LuaWriter integer(long value) {
        text.append(value);
        return this;
    }

    public LuaWriter value(Object value) throws IOException {
        if (value instanceof String string) {
            string(string);
        } else if (value instanceof Double number) {
            number(number);
        } else if (value instanceof LuaTable table) {
            raw("{").fields(table).raw("}");
        } else {
            raw(value instanceof Boolean ? value.toString() : "nil");
        }
        if (text.length() >= FLUSH_AT) {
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

    private void string(String string) {
        text.append('"');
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
        text.append(plainFrom == 0 ? string : string.substring(plainFrom)).append('"');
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
        out.write(text.toString().getBytes(ISO_8859_1));
        text.setLength(0);
    }
}
