package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.tree.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Copies an XML file, and splices in the numbers that changed. Line ends, entities and spacing stay as they are. */
final class XmlWriter implements Document.Rewriter {
    private final Items items;
    private final List<XmlClass> classes;

    /** A value to write at an offset: into the property that starts there, or as a new one. */
    private record Edit(int offset, Column column, int row, boolean isNew) {}

    /** Takes the classes in the order of their tables. */
    XmlWriter(Items items, List<XmlClass> classes) {
        this.items = items;
        this.classes = classes;
    }

    @Override
    public void write(List<Table> tables, OutputStream out) throws IOException {
        List<Edit> edits = new ArrayList<>();
        for (int index = 0; index < tables.size(); index++) {
            for (Column column : tables.get(index).edits()) {
                gather(tables.get(index), column, classes.get(index).offsets(column.property()), edits);
            }
        }
        edits.sort(Comparator.comparingInt(Edit::offset));
        XmlScanner tags = items.scanner();
        NumberSpans spans = new NumberSpans(tags);
        byte[] source = tags.bytes();
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.isNew) {
                out.write(source, copied, edit.offset - copied);
                copied = edit.offset;
                out.write(element(edit.column, edit.row).getBytes(US_ASCII));
                continue;
            }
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

    private void gather(Table table, Column column, int[] offsets, List<Edit> edits) throws BadInputException {
        for (int row = 0; row < offsets.length; row++) {
            if (column.saved().has(row)) {
                if (differs(column, row)) {
                    edits.add(new Edit(offsets[row], column, row, false));
                }
            } else if (column.has(row)) {
                edits.add(new Edit(items.endOfProperties(table.instance(row), column.property()), column, row, true));
            }
        }
    }

    private static boolean differs(Column column, int row) {
        for (int index = 0; index < column.type().width(); index++) {
            if (differs(column, row, index)) {
                return true;
            }
        }
        return false;
    }

    private static boolean differs(Column column, int row, int index) {
        return !column.type().same(column.word(row, index), column.saved().word(row, index));
    }

    private static String number(Column column, int row, int index) {
        int word = column.word(row, index);
        return column.type().isWhole() ? Integer.toUnsignedString(word) : FloatText.print(Float.intBitsToFloat(word));
    }

    private static String element(Column column, int row) {
        String tag = switch (column.type()) {
            case FLOAT -> "float";
            case TOKEN -> "token";
            case FACES -> throw new IllegalStateException("a set of faces that is left out stays out");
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
