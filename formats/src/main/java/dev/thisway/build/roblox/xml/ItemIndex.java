package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where each instance's Item element is in the file. */
final class ItemIndex {
    private static final int SHARED = -2;

    private final Path file;
    private final byte[] bytes;
    private final IntList starts = new IntList();
    private final IntList propertyEnds = new IntList();
    private final Map<String, Integer> byReferent = new HashMap<>();

    ItemIndex(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    /** Returns a scanner of its own to each caller. */
    XmlScanner scanner() {
        return new XmlScanner(file, bytes);
    }

    /** Returns the new instance. */
    int add(int start) throws BadInputException {
        starts.add(start);
        propertyEnds.add(0);
        InstanceTree.checkCount(file, starts.size());
        return starts.size() - 1;
    }

    void endProperties(int instance, int offset) {
        propertyEnds.set(instance, offset);
    }

    /** Returns where a property can be added to an instance. */
    int endOfProperties(int instance, String property) throws BadInputException {
        if (propertyEnds.get(instance) == 0) {
            XmlScanner tags = scanner();
            tags.moveTo(starts.get(instance));
            throw tags.fault("expected this Item to have Properties, to hold its new " + property);
        }
        return propertyEnds.get(instance);
    }

    /** Returns the instance that the Ref element at the scanner refers to, or {@link InstanceTree#NONE}. */
    synchronized int resolve(XmlScanner ref) throws BadInputException {
        String referent = new String(StringValues.read(ref), UTF_8).strip();
        if (referent.isEmpty() || referent.equals("null") || referent.equals("nil")) {
            return InstanceTree.NONE;
        }
        if (byReferent.isEmpty()) {
            index();
        }
        int instance = byReferent.getOrDefault(referent, InstanceTree.NONE);
        if (instance == SHARED) {
            throw ref.fault("more than one Item has the referent that this refers to");
        }
        return instance;
    }

    /** Returns what the file calls each instance, or an empty name where that is not unique. */
    synchronized List<String> referents() throws BadInputException {
        if (byReferent.isEmpty()) {
            index();
        }
        List<String> referents = new ArrayList<>(Collections.nCopies(starts.size(), ""));
        byReferent.forEach((referent, instance) -> {
            if (instance >= 0) {
                referents.set(instance, referent);
            }
        });
        return referents;
    }

    private void index() throws BadInputException {
        // It also marks the index as made, should no Item have a referent.
        byReferent.put("null", InstanceTree.NONE);
        XmlScanner tags = scanner();
        for (int instance = 0; instance < starts.size(); instance++) {
            tags.moveTo(starts.get(instance));
            if (tags.findAttribute("referent") && byReferent.put(tags.value(), instance) != null) {
                byReferent.put(tags.value(), SHARED);
            }
        }
    }

    Path file() {
        return file;
    }
}
