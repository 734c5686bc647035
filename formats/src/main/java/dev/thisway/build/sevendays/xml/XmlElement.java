package dev.thisway.build.sevendays.xml;

import java.util.List;
import java.util.Map;

/**
 * An element. The game keeps all its data in attributes.
 *
 * @param start where its {@code <} is in the text
 * @param close where its end tag begins, or the {@code />} that stands for one
 */
public record XmlElement(String name, Map<String, Value> attributes, List<XmlElement> children, int start, int close) {
    /** An attribute's text as it is spelled between its quotes, and where that begins. */
    public record Value(String text, int start) {}

    /** Returns an attribute's text without surrounding space, or nothing. */
    public String attribute(String key) {
        Value value = attributes.get(key);
        return value == null ? "" : value.text.strip();
    }
}
