package dev.thisway.cli;

import dev.thisway.text.pose.PoseFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** The answer to a table or a pose file, which is written as it is read. */
record TableAnswer(PoseFile file, InputStream in, List<String> advice, PrintWriter err)
        implements ConvertCommand.Answer {
    @Override
    public List<String> writeTo(Writer out) throws IOException {
        try (Progress progress = Progress.onTerminal(err)) {
            // Rows on the screen show progress themselves.
            progress.show(out instanceof StandardOutput ? "" : "converting");
            List<String> notes = new ArrayList<>(file.convert(in, out));
            notes.addAll(advice);
            return notes;
        }
    }
}
