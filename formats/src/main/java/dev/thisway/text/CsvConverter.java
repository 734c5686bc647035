package dev.thisway.text;

import dev.thisway.engine.RotationForm;
import de.siegmar.fastcsv.reader.CsvParseException;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.text.CsvLayout.Column;
import dev.thisway.text.CsvRows.Batch;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts a table of any length in constant memory. Columns are found by their header: {@code x y z}; {@code qx qy qz
 * qw}; {@code rx ry rz} or {@code pitch yaw roll}; {@code m00} to {@code m22}; {@code axis_x axis_y axis_z angle};
 * {@code sx sy sz}; {@code dir_x dir_y dir_z}. Other columns pass through. The input is UTF-8 or has a byte-order mark.
 * The output always has commas, decimal points, and digits that read back as the same double.
 *
 * @param form of the output's rotations; null keeps that of the input
 * @param dropsRoll whether a roll that the target's angles cannot hold is dropped, or refused
 */
public record CsvConverter(
        Conversion conversion, AngleUnit unit, @Nullable RotationForm form, boolean dropsRoll) {
    /** How many bytes of an input {@link #isTable} needs. */
    public static final int START_BYTES = CsvHead.REACH;

    static final String NOT_UTF_8 = "the text is not UTF-8; save the table as \"CSV UTF-8\"";

    /**
     * What was done.
     *
     * @param headerRow counted from 1; the rows above it are left out
     * @param normalised how many quaternions were far from length 1
     * @param unrolled how many rotations lost their roll
     */
    public record Summary(long rows, long headerRow, List<String> passedThrough, long normalised, long unrolled) {}

    /** Returns a converter for degrees that keeps the form of rotations and refuses to lose a roll. */
    public static CsvConverter of(Conversion conversion) {
        return new CsvConverter(conversion, AngleUnit.DEGREES, null, false);
    }

    public CsvConverter as(RotationForm newForm) {
        return new CsvConverter(conversion, unit, newForm, dropsRoll);
    }

    /** Returns whether an input that starts with these bytes has a header with columns to convert. */
    public static boolean isTable(byte[] start) {
        CsvHead head = CsvHead.find(start);
        return head != null && head.isPlausible();
    }

    /**
     * Converts all rows, and closes neither stream. After a failure the output may hold the rows before the bad one.
     *
     * @throws IllegalArgumentException that names the row and the column; a {@link RollException} for a lost roll
     */
    public Summary convert(InputStream in, Writer out) throws IOException {
        PushbackInputStream whole = new PushbackInputStream(in, START_BYTES);
        byte[] start = whole.readNBytes(START_BYTES);
        whole.unread(start);
        CsvHead head = CsvHead.find(start);
        if (head == null) {
            throw new IllegalArgumentException("expected a header with the columns x y z, qx qy qz qw, rx ry rz,"
                    + " pitch yaw roll, m00 to m22 or sx sy sz, parted by commas, semicolons or tabs");
        }
        CsvLayout layout = new CsvLayout(head, conversion.from(), conversion.to(), form);
        try (CsvPipeline pipeline = new CsvPipeline(this, layout, headerOf(layout), out)) {
            CsvRows rows = new CsvRows(layout);
            try {
                for (Batch batch : head.reader().build(rows, whole)) {
                    pipeline.add(batch);
                }
            } catch (CsvParseException e) {
                // An earlier row may be bad too, and is the one to name.
                pipeline.check(rows.take());
                throw explained(e, rows.line());
            }
            rows.finish();
            return pipeline.finish(rows.take());
        }
    }

    private static String headerOf(CsvLayout layout) {
        StringBuilder header = new StringBuilder();
        for (Column column : layout.columns) {
            if (column.name().indexOf('\ufffd') >= 0) {
                throw new IllegalArgumentException("row " + layout.head.line() + ": " + NOT_UTF_8);
            }
            CsvRows.appendQuoted(header.append(','), column.name());
        }
        return header.append('\n').substring(1);
    }

    private static IllegalArgumentException explained(CsvParseException problem, long line) {
        if (problem.getCause() instanceof IllegalArgumentException badCell) {
            return badCell;
        }
        return new IllegalArgumentException(
                "row " + line + ": a quote is unclosed or out of place, or a cell is past the limit of 1 MB", problem);
    }
}

