package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Writes an XML file from nothing, laid out as Studio does but with each property on one line. */
public final class NewXmlFile {
    /** With Studio's prefixes, which the elements of old files use. */
    private static final String ROOT = "<roblox xmlns:xmime=\"http://www.w3.org/2005/05/xmlmime\""
            + " xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" version=\"4\">";

    private static final int BUFFER = 1 << 16;

    private final FileContents contents;
    private final OutputStream out;
    private final Map<Integer, List<Integer>> children;
    private final int[] classes;
    private final int[] rows;
    private final List<String> referents;
    private final Map<String, byte[]> sharedStrings;

    private NewXmlFile(FileContents contents, OutputStream out) {
        this.contents = contents;
        this.out = out;
        this.children = contents.children();
        this.classes = new int[contents.parents().size()];
        this.rows = new int[classes.length];
        this.referents = new ArrayList<>(contents.referents());
        this.sharedStrings = new LinkedHashMap<>(contents.sharedStrings());
        for (int index = 0; index < contents.classes().size(); index++) {
            List<Integer> instances = contents.classes().get(index).instances();
            for (int row = 0; row < instances.size(); row++) {
                classes[instances.get(row)] = index;
                rows[instances.get(row)] = row;
            }
        }
        nameTheRest();
    }

    /** Takes no columns of {@link SavedType#UNKNOWN}. */
    public static void write(FileContents contents, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER);
        new NewXmlFile(contents, buffered).write();
        buffered.flush();
    }

    private void nameTheRest() {
        referents.addAll(Collections.nCopies(classes.length - referents.size(), ""));
        Set<String> taken = new HashSet<>(referents);
        int number = 0;
        for (int instance = 0; instance < classes.length; instance++) {
            while (referents.get(instance).isEmpty()) {
                String referent = "RBX" + number++;
                referents.set(instance, taken.contains(referent) ? "" : referent);
            }
        }
    }

    private void write() throws IOException {
        line(0, ROOT);
        for (Map.Entry<String, String> entry : contents.metadata().entrySet()) {
            line(
                    1,
                    "<Meta name=\"" + PropertyElements.attribute(entry.getKey()) + "\">"
                            + PropertyElements.attribute(entry.getValue()) + "</Meta>");
        }
        writeChildren(InstanceTree.NONE, 1);
        if (!sharedStrings.isEmpty()) {
            line(1, "<SharedStrings>");
            for (Map.Entry<String, byte[]> entry : sharedStrings.entrySet()) {
                line(
                        2,
                        "<SharedString md5=\"" + PropertyElements.attribute(entry.getKey()) + "\">"
                                + Base64.getEncoder().encodeToString(entry.getValue()) + "</SharedString>");
            }
            line(1, "</SharedStrings>");
        }
        line(0, "</roblox>");
    }

    private void writeChildren(int parent, int depth) throws IOException {
        for (int instance : children.getOrDefault(parent, List.of())) {
            SavedClass saved = contents.classes().get(classes[instance]);
            line(
                    depth,
                    "<Item class=\"" + PropertyElements.attribute(saved.name()) + "\" referent=\""
                            + PropertyElements.attribute(referents.get(instance)) + "\">");
            line(depth + 1, "<Properties>");
            for (SavedColumn column : saved.columns()) {
                byte[] value = column.values().get(rows[instance]);
                if (value != null) {
                    line(depth + 2, element(column, value));
                }
            }
            line(depth + 1, "</Properties>");
            writeChildren(instance, depth + 1);
            line(depth, "</Item>");
        }
    }

    private byte[] element(SavedColumn column, byte[] value) {
        return switch (column.type()) {
            case XML_ELEMENT -> value;
            case REF -> {
                int target = SavedColumn.instanceOf(value);
                byte[] referent = (target == InstanceTree.NONE ? "null" : referents.get(target)).getBytes(UTF_8);
                yield PropertyElements.of(
                        column.property(), column.type(), Map.of("", new String(referent, ISO_8859_1)));
            }
            case SHARED_STRING, NET_ASSET_REF ->
                PropertyElements.of(column.property(), column.type(), Map.of("", keyOf(value)));
            default -> PropertyElements.of(column.property(), column.type(), value);
        };
    }

    /** A key need only be unique. A name-based UUID is an MD5 hash, as Studio's keys once were. */
    private String keyOf(byte[] shared) {
        UUID hash = UUID.nameUUIDFromBytes(shared);
        String key = Base64.getEncoder()
                .encodeToString(ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(hash.getMostSignificantBits())
                        .putLong(hash.getLeastSignificantBits())
                        .array());
        sharedStrings.putIfAbsent(key, shared);
        return key;
    }

    private void line(int depth, String text) throws IOException {
        line(depth, text.getBytes(ISO_8859_1));
    }

    private void line(int depth, byte[] text) throws IOException {
        out.write("\t".repeat(depth).getBytes(ISO_8859_1));
        out.write(text);
        out.write('\n');
    }
}
