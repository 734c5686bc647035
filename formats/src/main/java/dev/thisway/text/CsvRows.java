package dev.thisway.text;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the rows below the header into batches, taking each cell straight from the parser's buffer. */
final class CsvRows extends AbstractBaseCsvCallbackHandler<CsvRows.Batch> {
    /** Enough work to be worth handing to another thread, and little enough to stay in the cache. */
    private static final int BATCH_CELLS = 4096;

    private static final int BATCH_CHARS = 1 << 18;

    private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?\\d[\\d.,]*+([eE][-+]?\\d++)?");

    /** Rows whose numbers are read. A blank number is NaN. */
    static final class Batch {
        final long[] lines;
        final double[] numbers;

        /** The cells that pass through, as they are to be written, each ended by its entry in {@link #ends}. */
        final StringBuilder passed = new StringBuilder();

        int[] ends = new int[BATCH_CELLS];
        int cells;
        int rows;

        Batch(CsvLayout layout) {
            lines = new long[Math.max(1, BATCH_CELLS / layout.columns.size())];
            numbers = new double[lines.length * layout.width];
        }

        void endCell() {
            ends = cells < ends.length ? ends : Arrays.copyOf(ends, 2 * cells);
            ends[cells++] = passed.length();
        }
    }

    private final CsvLayout layout;
    private final CsvNumbers numbers;
    private Batch batch;

    private int cellsBefore;
    private int charsBefore;
    private boolean blank;
    private boolean isTotal;
    private long lastTotal;

    /** The cells of a row above the header. Such a row is left out, so it must not be data. */
    private int titleNumbers;

    private int titleWords;

    /** The commas owed to a cell beyond the named columns, which is written only if it has something in it. */
    private int separatorsOwed;

    CsvRows(CsvLayout layout) {
        this.layout = layout;
        this.numbers = new CsvNumbers(layout);
        this.batch = new Batch(layout);
    }

    @Override
    protected void handleBegin(long line) {
        cellsBefore = batch.cells;
        charsBefore = batch.passed.length();
        blank = true;
        isTotal = false;
        separatorsOwed = 0;
        titleNumbers = 0;
        titleWords = 0;
    }

    @Override
    protected void handleField(int column, char[] text, int start, int length, boolean quoted) {
        long line = getStartingLineNumber();
        if (line <= layout.head.line()) {
            weighTitle(new String(text, start, length).strip());
            return;
        }
        if (column < layout.named && layout.places[column] >= 0) {
            double number = numbers.read(text, start, length, line, column);
            batch.numbers[batch.rows * layout.width + layout.places[column]] = number;
            blank &= Double.isNaN(number);
            return;
        }
        int indent = layout.head.spaced() && column > 0 && !quoted && length > 0 && text[start] == ' ' ? 1 : 0;
        pass(new String(text, start + indent, length - indent), line, column);
    }

    private void weighTitle(String cell) {
        if (NUMBER.matcher(cell).matches()) {
            titleNumbers++;
        } else if (!cell.isEmpty()) {
            titleWords++;
        }
    }

    private void pass(String cell, long line, int column) {
        if (cell.indexOf('\ufffd') >= 0) {
            throw new IllegalArgumentException(layout.cell(line, column) + ": " + CsvConverter.NOT_UTF_8);
        }
        blank &= cell.isBlank();
        isTotal |= column == 0 && cell.strip().equalsIgnoreCase("total");
        if (column < layout.named) {
            appendQuoted(batch.passed, cell);
            batch.endCell();
        } else if (cell.isBlank()) {
            separatorsOwed++;
        } else if (column < layout.places.length) {
            appendQuoted(batch.passed.append(",".repeat(separatorsOwed + 1)), cell);
            separatorsOwed = 0;
        } else {
            throw tooLong();
        }
    }

    private IllegalArgumentException tooLong() {
        return new IllegalArgumentException(
                layout.cell(line(), layout.places.length) + ": the row has more cells than the header;"
                        + " a cell with a decimal comma or a separator in it needs quotes");
    }

    static void appendQuoted(StringBuilder out, String cell) {
        if (cell.indexOf(',') >= 0 || cell.indexOf('"') >= 0 || cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0) {
            out.append('"').append(cell.replace("\"", "\"\"")).append('"');
        } else {
            out.append(cell);
        }
    }

    /** Returns a batch once it is full. The parser passes over a null. */
    @Override
    @SuppressWarnings("NullAway") // The library documents null, but has no annotations.
    protected @Nullable Batch buildRecord() {
        if (line() < layout.head.line() && titleNumbers >= 3 && titleNumbers > titleWords) {
            throw new IllegalArgumentException("row " + line() + ": expected a title above the header in row "
                    + layout.head.line() + ", got a row of numbers; give one table, with its header first");
        }
        if (blank) {
            batch.cells = cellsBefore;
            batch.passed.setLength(charsBefore);
            return null;
        }
        if (getFieldCount() == 1) {
            throw new IllegalArgumentException("row " + line() + ": expected " + layout.named
                    + " cells, got one; the file may be cut, or have text below the table");
        }
        // A decimal comma without quotes pushes a number into the last column, and only a blank out of it.
        int last = layout.places.length - 1;
        if (getFieldCount() > last + 1 && layout.places[last] < 0 && layout.head.separator() == ',') {
            throw tooLong();
        }
        for (int column = getFieldCount(); column < layout.named; column++) {
            handleField(column, new char[0], 0, 0, false);
        }
        batch.endCell();
        batch.lines[batch.rows++] = getStartingLineNumber();
        lastTotal = isTotal ? getStartingLineNumber() : 0;
        return batch.rows == batch.lines.length || batch.passed.length() > BATCH_CHARS ? take() : null;
    }

    /** Returns where the row that is being read starts. */
    long line() {
        return getStartingLineNumber();
    }

    /** Returns the rows so far, and starts a new batch. */
    Batch take() {
        Batch full = batch;
        batch = new Batch(layout);
        return full;
    }

    /** Makes the checks that need the whole table. */
    void finish() {
        numbers.finish();
        if (lastTotal > 0) {
            throw new IllegalArgumentException(
                    "row " + lastTotal + ": the table ends in a row of totals, which is no object; remove it");
        }
    }
}
