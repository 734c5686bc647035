package dev.thisway.cli;

import dev.thisway.text.CsvConverter;
import dev.thisway.text.CsvConverter.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The answer to a table. */
record TableAnswer(ConvertOptions options, InputStream in, PrintWriter err) implements ConvertCommand.Answer {
    @Override
    public List<String> writeTo(Writer out) throws IOException {
        CsvConverter converter =
                new CsvConverter(options.conversion(), options.unit(), options.form(), options.dropsRoll());
        Summary summary;
        try (Progress progress = Progress.onTerminal(err)) {
            // Rows on the screen show progress themselves.
            progress.show(out instanceof StandardOutput ? "" : "converting");
            summary = converter.convert(in, out);
        }
        List<String> notes = new ArrayList<>();
        notes.add(summary.rows() + (summary.rows() == 1 ? " row" : " rows") + "; angles in " + options.unit());
        if (summary.headerRow() > 1) {
            notes.add("the header is row " + summary.headerRow() + "; what is above it was left out");
        }
        if (!summary.passedThrough().isEmpty()) {
            notes.add("not converted: " + String.join(", ", summary.passedThrough()));
        }
        if (summary.normalised() > 0) {
            notes.add("quaternions that did not have length 1, and were normalised: " + summary.normalised());
        }
        if (summary.unrolled() > 0) {
            notes.add("rotations that lost their roll: " + summary.unrolled());
        }
        return notes;
    }
}
