package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import java.util.Base64;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bytes that a string property stands for. Only XML's own five entities and character numbers are expanded. */
final class StringValues {
    private static final Pattern ESCAPE = Pattern.compile(
            "<!\\[CDATA\\[(.*?)]]>|<!--.*?-->|&#(\\d{1,7});|&#x(\\p{XDigit}{1,6});|&(lt|gt|amp|quot|apos);",
            Pattern.DOTALL);

    private StringValues() {}

    /** Reads the element at the scanner. An asset's address is in a child element, which is read in its place. */
    static byte[] read(XmlScanner tags) throws BadInputException {
        boolean base64 = tags.is("BinaryString");
        int from;
        do {
            if (tags.isSelfClosing()) {
                return new byte[0];
            }
            from = tags.end();
        } while (tags.next() && !tags.isClosing());
        // One character for each byte, because old strings are not always UTF-8.
        String text = new String(tags.bytes(), from, tags.start() - from, ISO_8859_1);
        if (text.indexOf('&') >= 0 || text.indexOf('<') >= 0) {
            text = ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(expand(escape)));
        }
        try {
            return base64 ? Base64.getMimeDecoder().decode(text) : text.getBytes(ISO_8859_1);
        } catch (IllegalArgumentException notBase64) {
            throw tags.fault("expected base64 in a BinaryString");
        }
    }

    private static String expand(MatchResult escape) {
        if (escape.group(2) != null || escape.group(3) != null) {
            int code =
                    escape.group(2) != null ? Integer.parseInt(escape.group(2)) : Integer.parseInt(escape.group(3), 16);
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
