package dev.thisway.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table's header: the first row that, with some separator, has the most of the known column names.
 *
 * @param line where it starts, counted from 1
 * @param spaced whether a space follows each separator
 */
record CsvHead(char separator, boolean spaced, long line, List<String> names) {
    /** In bytes, how far into the input the header is looked for. */
    static final int REACH = 1 << 16;

    /** In characters. An unclosed quote would otherwise make one cell of the whole file. */
    private static final int LONGEST_CELL = 1 << 20;

    /** Returns the first header with a whole group of columns if there is one, else the nearest to that. */
    static @Nullable CsvHead find(byte[] start) {
        CsvHead first = null;
        CsvHead best = null;
        for (char separator : new char[] {',', ';', '\t'}) {
            if (first != null && first.line == 1) {
                break;
            }
            try {
                for (CsvRecord row : builder(separator, true).ofCsvRecord(new ByteArrayInputStream(start))) {
                    if (first != null && row.getStartingLineNumber() >= first.line) {
                        break;
                    }
                    CsvHead head = of(separator, row);
                    if (head.hasWholeGroup()) {
                        // A later row can hold the names too, in a cell that another separator would split.
                        first = head;
                        break;
                    }
                    best = head.knownNames().size()
                                    > (best == null ? 0 : best.knownNames().size())
                            ? head
                            : best;
                }
            } catch (CsvParseException wrongSeparator) {
                // Quotes make sense only with the right separator.
            }
        }
        return first != null ? first : best;
    }

    private static CsvHead of(char separator, CsvRecord row) {
        List<String> names = new ArrayList<>();
        boolean spaced = false;
        for (String name : row.getFields()) {
            spaced |= !names.isEmpty() && name.startsWith(" ");
            names.add(name.strip());
        }
        return new CsvHead(separator, spaced, row.getStartingLineNumber(), names);
    }

    private static CsvReaderBuilder builder(char separator, boolean spaced) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(spaced)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_CELL);
    }

    CsvReaderBuilder reader() {
        return builder(separator, spaced);
    }

    /** Returns a column's name as {@link NumberGroup} would spell it. */
    String key(int column) {
        return names.get(column).toLowerCase(Locale.ROOT);
    }

    private Set<String> knownNames() {
        Set<String> known = new HashSet<>();
        for (int column = 0; column < names.size(); column++) {
            if (NumberGroup.withName(key(column)) != null) {
                known.add(key(column));
            }
        }
        return known;
    }

    /** Returns whether this is meant as a header, even if it lacks a column. */
    boolean isPlausible() {
        return knownNames().size() >= 2;
    }

    /** A yaw and a pitch count as whole, since some engines have no roll. */
    private boolean hasWholeGroup() {
        Set<String> known = knownNames();
        known.add("roll");
        for (NumberGroup group : NumberGroup.values()) {
            if (known.containsAll(group.names)) {
                return true;
            }
        }
        return false;
    }
}
