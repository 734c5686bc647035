package dev.thisway.build.roblox.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.contents.FloatText;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.List;

/** Finds the text of each number in a property. Like Roblox, it pays no heed to the tag of the property itself. */
final class NumberSpans {
    /** The children of a frame, of which a vector has the first three. */
    static final List<String> NAMES =
            List.of("X", "Y", "Z", "R00", "R01", "R02", "R10", "R11", "R12", "R20", "R21", "R22");

    private final XmlScanner tags;
    private final byte[] bytes;
    private final int[] starts = new int[NAMES.size()];
    private final int[] ends = new int[NAMES.size()];
    private final int[] inFileOrder = new int[NAMES.size()];

    NumberSpans(XmlScanner tags) {
        this.tags = tags;
        this.bytes = tags.bytes();
    }

    /** Reads the property at an offset, and returns false if it is an empty optional frame. */
    boolean find(int offset, ValueType type) throws BadInputException {
        tags.moveTo(offset);
        if (type == ValueType.FACES
                && (tags.isSelfClosing() || !tags.next() || tags.isClosing() || !tags.is("faces"))) {
            throw tags.fault("expected <faces>");
        }
        if (type.width() == 1) {
            inFileOrder[0] = 0;
            takeText(0);
            return true;
        }
        int found = 0;
        int count = 0;
        int depth = tags.isSelfClosing() ? 0 : 1;
        while (depth > 0 && tags.next()) {
            int index = tags.isClosing() ? -1 : indexOfTag(count, type.width());
            if (index >= 0) {
                if ((found & (1 << index)) != 0) {
                    throw tags.fault("expected one " + NAMES.get(index) + " in a value, found two");
                }
                found |= 1 << index;
                inFileOrder[count++] = index;
                takeText(index);
            } else if (!tags.isSelfClosing()) {
                depth += tags.isClosing() ? -1 : 1;
            }
        }
        if (count < type.width() && (count > 0 || type != ValueType.FRAME)) {
            throw tags.fault("expected " + NAMES.get(Integer.numberOfTrailingZeros(~found)) + " before this tag");
        }
        return count > 0;
    }

    private int indexOfTag(int likeliest, int width) {
        for (int i = 0; i < width; i++) {
            int index = likeliest + i < width ? likeliest + i : likeliest + i - width;
            if (tags.is(NAMES.get(index))) {
                return index;
            }
        }
        return -1;
    }

    private void takeText(int index) throws BadInputException {
        int start = tags.end();
        if (tags.isSelfClosing() || !tags.next() || !tags.isClosing()) {
            throw tags.fault("expected a number");
        }
        int end = tags.start();
        while (start < end && XmlScanner.isSpace(bytes[start])) {
            start++;
        }
        while (start < end && XmlScanner.isSpace(bytes[end - 1])) {
            end--;
        }
        starts[index] = start;
        ends[index] = end;
    }

    /** Returns which number of the value comes at a position in the file. */
    int indexAt(int position) {
        return inFileOrder[position];
    }

    int start(int index) {
        return starts[index];
    }

    int end(int index) {
        return ends[index];
    }

    int word(int index, ValueType type) throws BadInputException {
        int start = starts[index];
        int length = ends[index] - start;
        if (length == 1 && bytes[start] >= '0' && bytes[start] <= '9') {
            // Most numbers in a place are 0 or 1.
            return type.toWord(bytes[start] - '0');
        }
        String text = new String(bytes, start, length, ISO_8859_1);
        if (type == ValueType.FLAG) {
            return Boolean.parseBoolean(text) ? 1 : 0;
        }
        try {
            return type.toWord(type.isWhole() ? (double) Long.parseLong(text) : FloatText.parse(text));
        } catch (NumberFormatException e) {
            throw tags.fault("expected a number, found '" + tags.excerpt(start, length) + "'");
        }
    }
}
