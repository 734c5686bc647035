package dev.thisway.build.sevendays.xml;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.spi.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the tags of a document into elements. */
final class ElementReader {
    private final String text;
    private final XmlScanner tags;

    ElementReader(XmlText xml) {
        this.text = xml.text();
        // One byte for each char, so that places are the same in both, even if the file is UTF-16.
        byte[] narrow = new byte[text.length()];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = (byte) Math.min(text.charAt(i), 0xFF);
        }
        this.tags = new XmlScanner(xml.file(), narrow);
    }

    XmlElement root() throws BadInputException {
        if (!tags.next() || tags.isClosing()) {
            throw tags.fault("expected an XML element");
        }
        XmlElement root = element(1);
        if (tags.next()) {
            throw tags.fault("expected nothing after </" + root.name() + ">");
        }
        return root;
    }

    private XmlElement element(int depth) throws BadInputException {
        if (depth > Limits.NESTING) {
            throw tags.fault("it is past the limit of " + Limits.NESTING + " nested elements");
        }
        int start = tags.start();
        String name = name();
        Map<String, XmlElement.Value> attributes = attributes();
        if (tags.isSelfClosing()) {
            return new XmlElement(name, attributes, List.of(), start, tags.end() - "/>".length());
        }
        List<XmlElement> children = new ArrayList<>();
        while (tags.next()) {
            if (!tags.isClosing()) {
                children.add(element(depth + 1));
            } else if (name().equals(name)) {
                return new XmlElement(name, attributes, children, start, tags.start());
            } else {
                throw tags.fault("expected </" + name + ">");
            }
        }
        throw tags.fault("expected </" + name + ">, but the file ends");
    }

    private String name() throws BadInputException {
        if (tags.nameLength() == 0) {
            throw tags.fault("expected a name after '<'");
        }
        return text.substring(tags.nameStart(), tags.nameStart() + tags.nameLength());
    }

    private Map<String, XmlElement.Value> attributes() throws BadInputException {
        Map<String, XmlElement.Value> attributes = new HashMap<>(4);
        while (tags.nextAttribute()) {
            String value = text.substring(tags.valueStart(), tags.valueStart() + tags.valueLength());
            if (attributes.put(tags.key(), new XmlElement.Value(value, tags.valueStart())) != null) {
                throw tags.fault("the attribute " + tags.key() + " is given twice");
            }
        }
        return attributes;
    }
}
