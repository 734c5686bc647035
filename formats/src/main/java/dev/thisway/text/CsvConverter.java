package dev.thisway.text;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.RotationForm;
import dev.thisway.text.table.Table;
import dev.thisway.text.value.Convention;
import dev.thisway.text.value.Settings;
import dev.thisway.text.value.Settings.Switch;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Converts a table of any length in constant memory. Columns are found by their header, as docs/tables.md describes.
 * Others pass through, unless they may be spatial: then the table is refused. The input is UTF-8 or has a byte-order mark.
 * The output always has commas, decimal points, and digits that read back as the same double.
 */
public final class CsvConverter {
    private final Settings settings;

    private CsvConverter(Settings settings) {
        this.settings = settings;
    }

    /** Returns a converter that keeps the form of rotations and refuses to lose a roll. */
    public static CsvConverter of(Conversion conversion) {
        return new CsvConverter(Settings.of(conversion));
    }

    /** Returns a converter that writes rotations in this form. */
    public CsvConverter as(RotationForm form) {
        return with(settings.from(), settings.to(), form, settings.columns(), settings.switches());
    }

    /** Settles the unit of angles whose header has none. Otherwise they are degrees, or refused if that is in doubt. */
    public CsvConverter in(AngleUnit unit) {
        Convention from = Convention.of(settings.from().engine()).orIn(unit);
        return with(
                from,
                Convention.of(settings.to().engine()).orIn(unit),
                settings.form(),
                settings.columns(),
                settings.switches());
    }

    /** Names every column, or says what some are, as in {@code "head_*=position"} and {@code "heading=keep"}. */
    public CsvConverter withColumns(String... columns) {
        return with(settings.from(), settings.to(), settings.form(), List.of(columns), settings.switches());
    }

    /** Returns a converter that takes the rows for a curve, as it does anyway if they have a time. */
    public CsvConverter continuous() {
        return and(Switch.CONTINUOUS);
    }

    /** Returns a converter that drops a roll which the target's angles cannot hold. */
    public CsvConverter droppingRoll() {
        return and(Switch.DROP_ROLL);
    }

    private CsvConverter and(Switch added) {
        Set<Switch> switches = EnumSet.of(added);
        switches.addAll(settings.switches());
        return with(settings.from(), settings.to(), settings.form(), settings.columns(), switches);
    }

    private CsvConverter with(
            Convention from, Convention to, @Nullable RotationForm form, List<String> columns, Set<Switch> switches) {
        return new CsvConverter(new Settings(settings.conversion(), from, to, form, columns, switches));
    }

    /**
     * Converts all rows, and closes neither stream. After a failure the output may hold the rows before the bad one.
     *
     * @return how the table was understood, for a person to check
     * @throws IllegalArgumentException that names the row and the column; a {@code RollException} for a lost roll
     */
    public List<String> convert(InputStream in, Writer out) throws IOException {
        return Table.open(in, settings).convert(out);
    }
}
