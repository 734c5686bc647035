package dev.thisway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Prints the results of a {@code turn} as they come, and at the end what to run next. */
final class ResultPrinter {
    private final List<String> typed;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Plan plan;
    private final boolean json;
    private final boolean force;
    private final List<Map<String, Object>> objects = new ArrayList<>();
    private final SortedSet<String> refusedCauses = new TreeSet<>();
    private int written;
    private int exitCode;
    private boolean mayReplaceOriginal;

    ResultPrinter(List<String> typed, PrintWriter out, PrintWriter err, Plan plan, boolean json, boolean force) {
        this.typed = typed;
        this.out = out;
        this.err = err;
        this.plan = plan;
        this.json = json;
        this.force = force;
    }

    void print(Result result) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("input", result.job().input());
        if (result instanceof Result.Done done) {
            written++;
            object.put("status", "written");
            object.put("files", done.files());
            object.put("summary", done.summary().values());
            object.put("report", done.report());
            if (!json) {
                String files = done.files().stream().map(Path::toString).collect(Collectors.joining(", "));
                out.println(Terminal.safe(result.job().input() + " → " + files));
                ReportText.print(out, done.summary(), done.report());
            }
        } else if (result instanceof Result.Refused refused) {
            exitCode = Failure.worse(exitCode, Failure.REFUSED);
            refusedCauses.addAll(refused.causes());
            object.put("status", "refused");
            object.put("allow", refused.causes());
            object.put("summary", refused.summary().values());
            object.put("report", refused.report());
            new Failure(Failure.REFUSED, result.job().input() + ": not written, because it would not be exact")
                    .print(err);
            ReportText.print(err, refused.summary(), refused.report());
        } else if (result instanceof Result.Failed failed) {
            exitCode = Failure.worse(exitCode, failed.failure().print(err));
            object.put("status", "failed");
            object.put("error", failed.failure().message());
        }
        Path output = result.job().output();
        // A conversion's name has no suffix, so a file of that name may be the user's own.
        mayReplaceOriginal |= !(result instanceof Result.Done)
                && Files.exists(output)
                && ResultName.sourceOf(output).isEmpty();
        objects.add(object);
        out.flush();
        err.flush();
    }

    /** Returns the exit code. */
    int finish() throws IOException {
        if (json) {
            Json.print(out, plan.isBatch() ? objects : objects.get(0));
        }
        if (!plan.skipped().isEmpty()) {
            err.println(Terminal.safe("Skipped " + plan.skipped().size() + " named as earlier results, such as "
                    + plan.skipped().get(0) + "."));
        }
        if (plan.isBatch()) {
            err.println("Wrote " + written + " of " + plan.jobs().size() + ".");
        }
        if (!refusedCauses.isEmpty()) {
            List<String> next = new ArrayList<>(List.of(System.getProperty("thisway.command", "thisway"), "turn"));
            next.addAll(typed);
            List<String> more = new ArrayList<>(List.of("--allow", String.join(",", refusedCauses)));
            // Without it, the next run would stop at the files that this one has just written.
            boolean needsForce = written > 0 && !force && !mayReplaceOriginal;
            if (needsForce) {
                more.add("--force");
            }
            int end = next.indexOf(Arguments.END_OF_OPTIONS);
            next.addAll(end < 0 ? next.size() : end, more);
            String heading = needsForce ? "To accept that, replacing earlier outputs, " : "To accept that, ";
            String command = Terminal.command(next);
            // With a control character spelled out, the command would name another file.
            boolean canBeCopied = Terminal.safe(command).equals(command);
            err.println(heading + (canBeCopied ? "run:" : "run it again with:"));
            err.println("  " + (canBeCopied ? command : Terminal.command(more)));
        }
        return exitCode;
    }
}
