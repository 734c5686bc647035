package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.sevendays.xml.XmlElement;
import dev.thisway.build.sevendays.xml.XmlText;
import dev.thisway.cube.Direction;
import dev.thisway.sevendays.BlockRotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A prefab's {@code .xml} file: named values under one root, some of them grouped in classes. */
final class PrefabXml {
    static final String FRONT = "RotationToFaceNorth";

    /** Each value's name repeats those of its classes. */
    private static final int LONGEST_CLASS = 500;

    private final XmlText xml;
    private final XmlElement root;
    private final List<Setting> all = new ArrayList<>();
    private final Map<String, XmlElement.Value> values = new HashMap<>();
    private final int front;

    /** @param name has those of its classes in front, as in {@code IndexedBlockOffsets.Rally.0} */
    record Setting(String name, XmlElement.Value value, XmlElement element) {}

    PrefabXml(XmlText xml) throws BadInputException {
        this.xml = xml;
        this.root = xml.parse();
        collect(root, "");
        this.front = readFront();
    }

    private void collect(XmlElement parent, String prefix) throws BadInputException {
        if (prefix.length() > LONGEST_CLASS) {
            throw xml.problem(
                    parent.start(),
                    "it is past the limit of " + LONGEST_CLASS + " characters in the names of nested classes");
        }
        for (XmlElement tag : parent.children()) {
            XmlElement.Value value = tag.attributes().get("value");
            if (tag.name().equals("property") && value != null) {
                String name = prefix + tag.attribute("name");
                all.add(new Setting(name, value, tag));
                values.put(name, value);
            } else if (tag.name().equals("property")) {
                collect(tag, prefix + tag.attribute("class") + ".");
            }
        }
    }

    List<Setting> all() {
        return all;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** Of several values with one name, the game reads only the last. */
    boolean isOverridden(Setting setting) {
        return values.getOrDefault(setting.name, setting.value).start() != setting.value.start();
    }

    /** Returns the items of a list as they are spelled, or none if it is missing or blank. */
    List<String> list(String name, String separator) {
        XmlElement.Value value = values.get(name);
        return value == null ? List.of() : items(value.text(), separator);
    }

    static List<String> items(String text, String separator) {
        return text.isBlank() ? List.of() : List.of(text.split(separator, -1));
    }

    /** Returns the value of {@code RotationToFaceNorth}. */
    int front() {
        return front;
    }

    private int readFront() throws BadInputException {
        int quarters = 0;
        for (Setting setting : all) {
            try {
                quarters = setting.name.equals(FRONT) ? quarters(setting.value.text()) : quarters;
            } catch (IllegalArgumentException e) {
                throw problem(setting, e);
            }
        }
        return quarters;
    }

    /** Returns the direction that lies a number of clockwise quarter turns from north. */
    static Direction heading(int quarters) {
        return new BlockRotation(Math.floorMod(quarters, 4)).toOrientation().apply(Direction.POS_Z);
    }

    /** Reads a number of quarter turns. None is 0. */
    static int quarters(String text) {
        try {
            return text.isBlank() ? 0 : Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected 0, 1, 2 or 3, found '" + text.strip() + "'", e);
        }
    }

    /** Returns the file with edits, and with further values at its end. */
    XmlText edited(List<XmlText.Edit> edits, Map<String, String> added) {
        List<String> tags = new ArrayList<>();
        for (Map.Entry<String, String> entry : added.entrySet()) {
            tags.add("<property name=\"" + entry.getKey() + "\" value=\"" + entry.getValue() + "\" />");
        }
        List<XmlText.Edit> allEdits = new ArrayList<>(edits);
        if (!tags.isEmpty()) {
            allEdits.add(xml.append(root, tags));
        }
        return xml.edited(allEdits);
    }

    XmlText.Edit removalOf(Setting setting) {
        return xml.removal(setting.element);
    }

    byte[] toBytes() {
        return xml.toBytes();
    }

    BadInputException problem(Setting setting, IllegalArgumentException cause) {
        return xml.problem(setting.value.start(), setting.name + ": " + cause.getMessage());
    }
}
