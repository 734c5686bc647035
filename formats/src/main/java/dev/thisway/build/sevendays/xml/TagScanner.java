package dev.thisway.build.sevendays.xml;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the elements of a document. XML libraries do not tell where in the text an attribute lies; this does. */
final class TagScanner {
    private final XmlText xml;
    private final String text;
    private int at;

    TagScanner(XmlText xml) {
        this.xml = xml;
        this.text = xml.text();
    }

    Tag root() throws BadInputException {
        if (!skipToTag()) {
            throw expected("an XML element");
        }
        Tag root = element(1);
        if (skipToTag()) {
            throw expected("nothing after </" + root.name() + ">");
        }
        return root;
    }

    /** Passes text, comments and the like, and returns whether a tag follows. */
    private boolean skipToTag() throws BadInputException {
        for (int next = text.indexOf('<', at); next >= 0; next = text.indexOf('<', at)) {
            at = next;
            if (take("<!--")) {
                skipPast("-->");
            } else if (take("<?")) {
                skipPast("?>");
            } else if (take("<![CDATA[")) {
                skipPast("]]>");
            } else if (text.startsWith("<!", at)) {
                throw xml.problem(at, "a DOCTYPE is not supported, and the game needs none");
            } else {
                return true;
            }
        }
        at = text.length();
        return false;
    }

    private Tag element(int depth) throws BadInputException {
        if (depth > Limits.NESTING) {
            throw xml.problem(at, "it is past the limit of " + Limits.NESTING + " nested elements");
        }
        int start = at++;
        String name = name();
        Map<String, Tag.Value> attributes = attributes();
        if (take("/>")) {
            return new Tag(name, attributes, List.of(), start, at - 2);
        }
        require(">");
        List<Tag> children = new ArrayList<>();
        while (skipToTag() && !text.startsWith("</", at)) {
            children.add(element(depth + 1));
        }
        int close = at;
        if (!take("</") || !name().equals(name)) {
            throw expected("</" + name + ">");
        }
        require(">");
        return new Tag(name, attributes, children, start, close);
    }

    private Map<String, Tag.Value> attributes() throws BadInputException {
        Map<String, Tag.Value> attributes = new HashMap<>(4);
        while (at < text.length() && isNamePart(text.charAt(at))) {
            String key = name();
            require("=");
            skipSpace();
            String quote = take("'") ? "'" : require("\"");
            int start = at;
            skipPast(quote);
            if (attributes.put(key, new Tag.Value(text.substring(start, at - 1), start)) != null) {
                throw xml.problem(start, "the attribute " + key + " is given twice");
            }
            skipSpace();
        }
        return attributes;
    }

    /** Reads a name and the space after it. */
    private String name() throws BadInputException {
        int start = at;
        while (at < text.length() && isNamePart(text.charAt(at))) {
            at++;
        }
        if (at == start) {
            throw expected("a name");
        }
        String name = text.substring(start, at);
        skipSpace();
        return name;
    }

    private static boolean isNamePart(char c) {
        return c > 127 || Character.isLetterOrDigit(c) || "_-.:".indexOf(c) >= 0;
    }

    private void skipSpace() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
    }

    private void skipPast(String end) throws BadInputException {
        int found = text.indexOf(end, at);
        if (found < 0) {
            throw expected("a closing " + end);
        }
        at = found + end.length();
    }

    private boolean take(String wanted) {
        boolean found = text.startsWith(wanted, at);
        at += found ? wanted.length() : 0;
        return found;
    }

    private String require(String wanted) throws BadInputException {
        if (!take(wanted)) {
            throw expected(wanted);
        }
        return wanted;
    }

    private BadInputException expected(String what) {
        return xml.problem(at, "expected " + what + (at == text.length() ? ", but the file ends" : ""));
    }
}
