package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bytes that a string property stands for. Only XML's own five entities and character numbers are expanded. */
public final class StringValues {
    private static final Pattern ESCAPE = Pattern.compile(
            "<!\\[CDATA\\[(.*?)]]>|<!--.*?-->|&#(\\d{1,7});|&#x(\\p{XDigit}{1,6});|&(lt|gt|amp|quot|apos);",
            Pattern.DOTALL);

    private StringValues() {}

    /** Reads the element at the scanner. An asset's address is in a child element, which is read in its place. */
    static byte[] read(XmlScanner tags) throws BadInputException {
        boolean base64 = tags.is("BinaryString") || (tags.is("SharedString") && tags.findAttribute("md5"));
        int from;
        do {
            if (tags.isSelfClosing()) {
                return new byte[0];
            }
            from = tags.end();
        } while (tags.next() && !tags.isClosing());
        String text = unescape(tags.bytes(), from, tags.start());
        try {
            return base64 ? Base64.getMimeDecoder().decode(text) : text.getBytes(ISO_8859_1);
        } catch (IllegalArgumentException notBase64) {
            throw tags.fault("expected base64 in a BinaryString");
        }
    }

    /** Returns a character for each byte, because old strings are not always UTF-8. */
    static String unescape(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, ISO_8859_1);
        return text.indexOf('&') < 0 && text.indexOf('<') < 0
                ? text
                : ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(expand(escape)));
    }

    /** Returns whether a string is UTF-8 with no control characters but tabs and line ends. */
    public static boolean isText(byte[] string) {
        for (byte b : string) {
            if (b >= 0 && b < ' ' && !XmlScanner.isSpace(b)) {
                return false;
            }
        }
        return Arrays.equals(new String(string, UTF_8).getBytes(UTF_8), string);
    }

    /** Undoes {@link #unescape}. Space at either end is escaped too, since Roblox would trim it. */
    static String escape(String text, boolean isScript) {
        boolean isText = isText(text.getBytes(ISO_8859_1));
        if (isScript && isText && !text.contains("]]>") && !text.contains("\r")) {
            return "<![CDATA[" + text + "]]>";
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isOuter = i == 0 || i == text.length() - 1;
            if (c == '<' || c == '>' || c == '&') {
                escaped.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
            } else if (c > '~' ? !isText : c <= ' ' && (isOuter || (c != ' ' && c != '\n' && c != '\t'))) {
                escaped.append("&#").append((int) c).append(';');
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    private static String expand(MatchResult escape) {
        if (escape.group(2) != null || escape.group(3) != null) {
            int code =
                    escape.group(2) != null ? Integer.parseInt(escape.group(2)) : Integer.parseInt(escape.group(3), 16);
            if (escape.group(2) != null && code <= 0xFF) {
                // Roblox writes the bytes of a string so, one at a time.
                return String.valueOf((char) code);
            }
            return Character.isValidCodePoint(code)
                    ? new String(Character.toString(code).getBytes(UTF_8), ISO_8859_1)
                    : escape.group();
        }
        if (escape.group(4) == null) {
            return escape.group(1) == null ? "" : escape.group(1);
        }
        return switch (escape.group(4)) {
            case "lt" -> "<";
            case "gt" -> ">";
            case "amp" -> "&";
            case "quot" -> "\"";
            default -> "'";
        };
    }
}
