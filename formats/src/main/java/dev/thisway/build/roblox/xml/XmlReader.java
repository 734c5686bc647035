package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an XML model or place in one pass, which checks that tags pair up and notes where each property is. */
public final class XmlReader {
    /** The root, after a byte order mark and any declarations or comments. */
    private static final Pattern START =
            Pattern.compile("(?s)[\\xEF\\xBB\\xBF\\xFE\\xFF]*\\s*(<[?!].*)?<roblox[\\s>/]");

    /** The root, Properties and the levels within a value come on top of the Items. */
    private static final int MAX_ELEMENT_DEPTH = InstanceTree.MAX_DEPTH + 10;

    private enum Role {
        ROOT,
        ITEM,
        PROPERTIES,
        SHARED_STRINGS,
        OTHER
    }

    /** An element that is not closed yet. One object serves all elements at a depth. */
    private static final class Open {
        Role role = Role.OTHER;
        int nameStart;
        int nameLength;
        int instance = InstanceTree.NONE;
        int row;

        @Nullable
        XmlClass owner;
    }

    private final Path file;
    private final ItemIndex items;
    private final XmlScanner tags;
    private final IntList parents = new IntList();
    private final IntList headings = new IntList();
    private final Map<String, XmlClass> classes = new LinkedHashMap<>();
    private final List<Open> stack = new ArrayList<>();

    private XmlReader(Path file, byte[] bytes) {
        this.file = file;
        this.items = new ItemIndex(file, bytes);
        this.tags = items.scanner();
    }

    /** UTF-16 is recognised too, so that reading can say what is wrong with it. */
    public static boolean recognises(byte[] head) {
        return START.matcher(new String(head, ISO_8859_1).replace("\0", "")).lookingAt();
    }

    public static RobloxDocument read(Path file, byte[] bytes) throws BadInputException {
        if (new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1).contains("\0")) {
            throw new BadInputException(file, "it is UTF-16; expected UTF-8, as Roblox writes it");
        }
        return new XmlReader(file, bytes).read();
    }

    private RobloxDocument read() throws BadInputException {
        if (!tags.next() || tags.isClosing() || !tags.is("roblox")) {
            throw tags.fault("expected <roblox> as the first element");
        }
        push(0).role = Role.ROOT;
        int depth = tags.isSelfClosing() ? 0 : 1;
        while (depth > 0) {
            depth += step(depth);
        }
        if (tags.next()) {
            throw tags.fault("expected nothing after </roblox>");
        }
        List<ClassTable> tables = new ArrayList<>();
        for (XmlClass saved : classes.values()) {
            tables.add(saved.toTable());
        }
        int[] listed = new int[parents.size()];
        Arrays.setAll(listed, instance -> instance);
        InstanceTree tree = new InstanceTree(file, tables, parents.toArray(), listed);
        return new RobloxDocument(
                file, true, tree, tables, new XmlWriter(items, List.copyOf(classes.values()), headings.toArray()));
    }

    /** Takes the next tag, and returns the change in depth. */
    private int step(int depth) throws BadInputException {
        Open outer = stack.get(depth - 1);
        if (!tags.next()) {
            throw tags.fault("the file is cut short: expected </" + nameOf(outer) + ">");
        }
        if (tags.isClosing()) {
            close(outer);
            return -1;
        }
        open(push(depth), outer);
        return tags.isSelfClosing() ? 0 : 1;
    }

    private Open push(int depth) throws BadInputException {
        if (depth == stack.size()) {
            if (depth > MAX_ELEMENT_DEPTH) {
                throw tags.fault(InstanceTree.tooDeep());
            }
            stack.add(new Open());
        }
        Open element = stack.get(depth);
        element.role = Role.OTHER;
        element.nameStart = tags.nameStart();
        element.nameLength = tags.nameLength();
        return element;
    }

    private void open(Open element, Open outer) throws BadInputException {
        if (outer.role == Role.PROPERTIES) {
            if (outer.owner != null && tags.findAttribute("name")) {
                outer.owner.addProperty(outer.row, tags);
            }
        } else if (outer.role == Role.SHARED_STRINGS || (outer.role == Role.ROOT && tags.is("Meta"))) {
            headings.add(tags.start());
        } else if (outer.role == Role.ROOT && tags.is("SharedStrings")) {
            element.role = Role.SHARED_STRINGS;
        } else if (outer.role != Role.OTHER && tags.is("Item")) {
            if (!tags.findAttribute("class")) {
                throw tags.fault("expected an Item to have a class");
            }
            element.role = Role.ITEM;
            element.instance = items.add(tags.start());
            element.owner = classes.computeIfAbsent(tags.value(), name -> new XmlClass(name, items));
            element.row = element.owner.addInstance(element.instance);
            parents.add(outer.instance);
        } else if (outer.role == Role.ITEM && tags.is("Properties")) {
            element.role = Role.PROPERTIES;
            element.instance = outer.instance;
            element.owner = outer.owner;
            element.row = outer.row;
        }
    }

    private void close(Open element) throws BadInputException {
        byte[] bytes = tags.bytes();
        int start = tags.nameStart();
        if (!isSame(bytes, element.nameStart, element.nameLength, start, tags.nameLength())) {
            String found = tags.excerpt(tags.nameStart(), tags.nameLength());
            throw tags.fault("expected </" + nameOf(element) + ">, found </" + found + ">");
        }
        if (element.role == Role.PROPERTIES) {
            items.endProperties(element.instance, tags.start());
        }
    }

    /** Names are too short for the JDK's comparison of ranges to pay. */
    private static boolean isSame(byte[] bytes, int start, int length, int otherStart, int otherLength) {
        if (length != otherLength) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (bytes[start + i] != bytes[otherStart + i]) {
                return false;
            }
        }
        return true;
    }

    private String nameOf(Open element) {
        return tags.excerpt(element.nameStart, element.nameLength);
    }
}
