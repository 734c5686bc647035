package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.contents.ValueTexts;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A property's element as text with a character for each byte. */
final class PropertyElements {
    private PropertyElements() {}

    /** Returns where the element at the scanner ends, and leaves the scanner at its last tag. */
    static int skip(XmlScanner tags) throws BadInputException {
        int depth = tags.isSelfClosing() ? 0 : 1;
        while (depth > 0 && tags.next()) {
            if (!tags.isSelfClosing()) {
                depth += tags.isClosing() ? -1 : 1;
            }
        }
        return tags.end();
    }

    static String tagAt(XmlScanner tags) {
        return new String(tags.bytes(), tags.nameStart(), tags.nameLength(), ISO_8859_1);
    }

    /** Returns the texts in the element at the scanner, by the path that leads to each. */
    static Map<String, String> texts(XmlScanner tags) throws BadInputException {
        Map<String, String> texts = new HashMap<>();
        addTexts(tags, "", texts);
        return texts;
    }

    private static void addTexts(XmlScanner tags, String path, Map<String, String> texts) throws BadInputException {
        int from = tags.end();
        if (tags.isSelfClosing() || (tags.next() && tags.isClosing())) {
            texts.put(path, StringValues.unescape(tags.bytes(), from, Math.max(from, tags.start())));
            return;
        }
        do {
            addTexts(tags, (path.isEmpty() ? "" : path + "/") + tagAt(tags), texts);
        } while (tags.next() && !tags.isClosing());
    }

    /** Returns the element for a value. */
    static byte[] of(String property, SavedType type, byte[] value) {
        return of(property, type, ValueTexts.of(type, value));
    }

    /** Returns an element that holds some texts, whose paths have at most two elements. */
    static byte[] of(String property, SavedType type, Map<String, String> texts) {
        StringBuilder element = new StringBuilder("<" + type.tag() + " name=\"" + attribute(property) + "\">");
        String open = "";
        for (Map.Entry<String, String> entry : texts.entrySet()) {
            String path = entry.getKey();
            String group = path.substring(0, Math.max(0, path.indexOf('/')));
            if (!group.equals(open)) {
                element.append(tag("</", open)).append(tag("<", group));
                open = group;
            }
            String leaf = path.substring(path.indexOf('/') + 1);
            boolean isString = type.id() == SavedType.STRING.id()
                    || type == SavedType.CONTENT
                    || type == SavedType.FONT
                    || type == SavedType.REF;
            String text = entry.getValue();
            element.append(tag("<", leaf))
                    .append(
                            isString && type != SavedType.BINARY_STRING
                                    ? StringValues.escape(text, type == SavedType.PROTECTED_STRING)
                                    : text)
                    .append(tag("</", leaf));
        }
        return element.append(tag("</", open))
                .append(tag("</", type.tag()))
                .toString()
                .getBytes(ISO_8859_1);
    }

    private static String tag(String opening, String name) {
        return name.isEmpty() ? "" : opening + name + ">";
    }

    static String attribute(String text) {
        return StringValues.escape(new String(text.getBytes(UTF_8), ISO_8859_1), false)
                .replace("\"", "&quot;");
    }

    /** Returns an element like one of the file's, with another string in it. */
    static byte[] withText(XmlScanner old, String property, byte[] text) throws BadInputException {
        SavedType type = SavedType.ofTag(tagAt(old));
        if (texts(old).containsKey("uri")) {
            type = SavedType.CONTENT;
        } else if (type.id() != SavedType.STRING.id()) {
            type = SavedType.STRING;
        }
        return of(property, type, text);
    }

    /** Returns a whole element under another property's name. */
    static byte[] renamed(XmlScanner element, String property) throws BadInputException {
        element.findAttribute("name");
        String text = new String(element.bytes(), ISO_8859_1);
        int start = element.valueStart();
        return (text.substring(0, start) + attribute(property) + text.substring(start + element.valueLength()))
                .getBytes(ISO_8859_1);
    }

    /** Returns a scanner at the start of an element that stands alone. */
    static XmlScanner scan(Path file, byte[] element) throws BadInputException {
        XmlScanner tags = new XmlScanner(file, element);
        tags.moveTo(0);
        return tags;
    }
}
