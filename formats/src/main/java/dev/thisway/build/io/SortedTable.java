package dev.thisway.build.io;

import java.util.List;

/**
 * A table that is searched as text, so that looking up a few names does not pay for parsing thousands.
 *
 * @param text lines sorted by key; each is a key and at least one word, separated by spaces, and ends in a line feed
 */
public record SortedTable(String text) {
    /** Returns the words after a key, or none. */
    public List<String> row(String key) {
        int low = 0;
        int high = text.length();
        while (low < high) {
            int start = text.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
            int keyEnd = text.indexOf(' ', start);
            int end = text.indexOf('\n', keyEnd);
            int order = key.compareTo(text.substring(start, keyEnd));
            if (order == 0) {
                return List.of(text.substring(keyEnd + 1, end).split(" ", -1));
            } else if (order < 0) {
                high = start;
            } else {
                low = end + 1;
            }
        }
        return List.of();
    }
}
