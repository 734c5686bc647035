package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.FloatText;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.Replacement;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies an XML file, and splices in the numbers that changed. Line ends, entities and spacing stay as they are. */
final class XmlWriter implements RobloxDocument.Rewriter {
    private final ItemIndex items;
    private final List<XmlClass> classes;

    private final int[] headings;

    /** A change at an offset of the file. */
    private sealed interface Edit {
        int offset();
    }

    /** New numbers for the property that starts there. */
    private record Numbers(int offset, NumberColumn column, int row) implements Edit {}

    /** A whole element, with a character for each byte, in place of what lies up to an end. */
    private record Element(int offset, int end, String text) implements Edit {}

    /**
     * @param classes in the order of their tables
     * @param headings where each Meta element and each shared string starts
     */
    XmlWriter(ItemIndex items, List<XmlClass> classes, int[] headings) {
        this.headings = headings;
        this.items = items;
        this.classes = classes;
    }

    @Override
    public void write(List<ClassTable> tables, OutputStream out) throws IOException {
        List<Edit> edits = new ArrayList<>();
        for (int index = 0; index < tables.size(); index++) {
            for (NumberColumn column : tables.get(index).edits()) {
                gather(tables.get(index), column, classes.get(index).offsets(column.property()), edits);
            }
            gatherReplacements(tables.get(index), classes.get(index), edits);
        }
        edits.sort(Comparator.comparingInt(Edit::offset));
        XmlScanner tags = items.scanner();
        NumberSpans spans = new NumberSpans(tags);
        byte[] source = tags.bytes();
        int copied = 0;
        for (Edit each : edits) {
            if (each instanceof Element element) {
                out.write(source, copied, element.offset - copied);
                copied = element.end;
                out.write(element.text.getBytes(ISO_8859_1));
                continue;
            }
            Numbers edit = (Numbers) each;
            spans.find(edit.offset, edit.column.type());
            for (int position = 0; position < edit.column.type().width(); position++) {
                int index = spans.indexAt(position);
                if (differs(edit.column, edit.row, index)) {
                    out.write(source, copied, spans.start(index) - copied);
                    copied = spans.end(index);
                    out.write(number(edit.column, edit.row, index).getBytes(US_ASCII));
                }
            }
        }
        out.write(source, copied, source.length - copied);
    }

    private void gather(ClassTable table, NumberColumn column, int[] offsets, List<Edit> edits)
            throws BadInputException {
        for (int row = 0; row < offsets.length; row++) {
            if (column.saved().has(row)) {
                if (differs(column, row)) {
                    edits.add(new Numbers(offsets[row], column, row));
                }
            } else if (column.has(row)) {
                int end = items.endOfProperties(table.instance(row), column.property());
                edits.add(new Element(end, end, element(column, row)));
            }
        }
    }

    private void gatherReplacements(ClassTable table, XmlClass saved, List<Edit> edits) throws BadInputException {
        for (Map.Entry<String, Map<Integer, Replacement>> byRow :
                table.replacements().entrySet()) {
            String property = byRow.getKey();
            for (Map.Entry<Integer, Replacement> replaced : byRow.getValue().entrySet()) {
                int row = replaced.getKey();
                byte[] old = saved.element(property, row);
                int start = old.length > 0
                        ? saved.offsets(property)[row]
                        : items.endOfProperties(table.instance(row), property);
                byte[] element = elementFor(replaced.getValue(), property, old, saved);
                edits.add(new Element(start, start + old.length, new String(element, ISO_8859_1)));
            }
        }
    }

    /** What takes the value of a property that is left out is left out too. */
    private byte[] elementFor(Replacement replacement, String property, byte[] old, XmlClass saved)
            throws BadInputException {
        if (replacement instanceof Replacement.Saved other) {
            byte[] element = saved.element(other.property(), other.row());
            return element.length == 0
                    ? element
                    : PropertyElements.renamed(PropertyElements.scan(items.file(), element), property);
        }
        byte[] text = ((Replacement.Text) replacement).bytes();
        return old.length == 0
                ? PropertyElements.of(property, SavedType.STRING, text)
                : PropertyElements.withText(PropertyElements.scan(items.file(), old), property, text);
    }

    @Override
    public FileContents contents(RobloxDocument document) throws BadInputException {
        Map<String, String> metadata = new LinkedHashMap<>();
        Map<String, byte[]> shared = new LinkedHashMap<>();
        XmlScanner tags = items.scanner();
        for (int offset : headings) {
            tags.moveTo(offset);
            if (tags.is("Meta") && tags.findAttribute("name")) {
                metadata.put(tags.value(), new String(StringValues.read(tags), UTF_8));
            } else if (tags.findAttribute("md5")) {
                shared.put(tags.value(), StringValues.read(tags));
            }
        }
        InstanceTree tree = document.tree();
        FileContents contents = new FileContents(
                List.of(), tree.parents(), tree.topDown(), items.referents(), metadata, shared, List.of());
        List<SavedClass> saved = new ArrayList<>();
        for (XmlClass each : classes) {
            saved.add(TypedColumns.withIds(
                    items.file(), contents, each.toSaved(document.tables().get(saved.size()))));
        }
        return contents.with(saved);
    }

    @Override
    public void writeNew(FileContents contents, OutputStream out) throws IOException {
        NewXmlFile.write(contents, out);
    }

    @Override
    public RobloxDocument read(Path file, byte[] bytes) throws BadInputException {
        return XmlReader.read(file, bytes);
    }

    private static boolean differs(NumberColumn column, int row) {
        for (int index = 0; index < column.type().width(); index++) {
            if (differs(column, row, index)) {
                return true;
            }
        }
        return false;
    }

    private static boolean differs(NumberColumn column, int row, int index) {
        return !column.type().same(column.word(row, index), column.saved().word(row, index));
    }

    private static String number(NumberColumn column, int row, int index) {
        int word = column.word(row, index);
        return column.type().isWhole() ? Integer.toUnsignedString(word) : FloatText.print(Float.intBitsToFloat(word));
    }

    private static String element(NumberColumn column, int row) {
        String tag = switch (column.type()) {
            case FLOAT -> "float";
            case TOKEN -> "token";
            case FACES, FLAG, PAIR -> throw new IllegalStateException(column.type() + " that is left out stays out");
            case VECTOR -> "Vector3";
            case FRAME -> "CoordinateFrame";
        };
        StringBuilder text = new StringBuilder("<" + tag + " name=\"" + column.property() + "\">");
        int width = column.type().width();
        for (int index = 0; index < width; index++) {
            String child = NumberSpans.NAMES.get(index);
            String number = number(column, row, index);
            text.append(width == 1 ? number : "<" + child + ">" + number + "</" + child + ">");
        }
        return text + "</" + tag + ">";
    }
}
