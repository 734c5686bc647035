package dev.thisway.view;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Report;
import dev.thisway.build.UsageException;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Comparison;
import dev.thisway.cube.Moves;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Answers the Build view. Builds are large, so it works on one question at a time. */
final class BuildAnswers {
    private static final String GIVEN = "given";

    /** A tab has one build. Older ones are dropped. */
    private static final int MOST_UPLOADS = 3;

    private static final int FINDINGS_A_CAUSE = 50;

    private final Commands commands;
    private final @Nullable Document given;
    private final Map<String, Document> uploads = new LinkedHashMap<>();

    BuildAnswers(Optional<Path> file, Commands commands) throws IOException {
        this.commands = commands;
        this.given = file.isPresent() ? new Document(Source.onDisk(file.get()), commands.options()) : null;
    }

    /** Says what can be opened, and describes the command's file if it had one. */
    synchronized Map<String, Object> given() throws IOException {
        Map<String, Object> answer = new LinkedHashMap<>();
        answer.put("endings", Games.endings());
        answer.put("mostBytes", Source.MOST_BYTES);
        if (given != null) {
            answer.put("build", describe(GIVEN, given));
        }
        return answer;
    }

    synchronized Map<String, Object> open(Request request) throws IOException {
        Source source = Source.receive(request);
        String id = UUID.randomUUID().toString();
        try {
            uploads.put(id, new Document(source, commands.options()));
        } finally {
            if (!uploads.containsKey(id)) {
                source.close();
            }
        }
        if (uploads.size() > MOST_UPLOADS) {
            String oldest = uploads.keySet().iterator().next();
            document(oldest).source().close();
            uploads.remove(oldest);
        }
        return describe(id, document(id));
    }

    private static Map<String, Object> describe(String id, Document document) throws IOException {
        return Map.of(
                "id", id,
                "name", String.valueOf(document.source().mainFile().getFileName()),
                "facts", document.build("").describe().values());
    }

    synchronized Map<String, Object> turn(Request request) throws IOException {
        Comparison comparison = compare(request);
        Report report = comparison.turned().report();
        Allowance allowance = Allowance.NOTHING.and(request.text("allow"));
        List<Map<String, Object>> causes = report.findings().stream()
                .map(Finding::cause)
                .distinct()
                .sorted(Comparator.comparing(Cause::verdict).reversed())
                .map(cause -> describe(cause, comparison, allowance))
                .toList();
        return Map.of(
                "summary", comparison.turned().summary().values(),
                "exact", report.exact(),
                "notes", report.notes(),
                "causes", causes,
                "isRefused", !report.refusedBy(allowance).isEmpty(),
                "command", command(request, report, allowance));
    }

    private Map<String, Object> describe(Cause cause, Comparison comparison, Allowance allowance) {
        List<Finding> findings = comparison.turned().report().findings().stream()
                .filter(finding -> finding.cause().equals(cause))
                .sorted(Comparator.comparingLong(Finding::count).reversed())
                .toList();
        List<Map<String, Object>> shown = findings.stream()
                .limit(FINDINGS_A_CAUSE)
                .map(finding -> Map.<String, Object>of(
                        "name", finding.subject(),
                        "count", finding.count(),
                        "first", finding.first(),
                        "place",
                                Optional.ofNullable(finding.first().point())
                                        .map(ViewAxes::numbers)
                                        .orElse(List.of())))
                .toList();
        return Map.of(
                "id", cause.id(),
                "verdict", cause.verdict(),
                "explanation", commands.explain(cause),
                "isLoss", cause.verdict().isLoss(),
                "isAllowed", allowance.permits(cause),
                "count", findings.stream().mapToLong(Finding::count).sum(),
                "findings", shown,
                "moreFindings", findings.size() - shown.size());
    }

    private String command(Request request, Report report, Allowance allowance) {
        List<String> words = new ArrayList<>(request.all("move"));
        if (!request.text("game").isEmpty()) {
            words.addAll(List.of("--game", request.text("game")));
        }
        List<String> needed = report.losses().stream()
                .map(Finding::cause)
                .filter(allowance::permits)
                .map(Cause::id)
                .distinct()
                .sorted()
                .toList();
        if (!needed.isEmpty()) {
            words.addAll(List.of("--allow", String.join(",", needed)));
        }
        return commands.turnCommand(
                document(request.text("id")).source().mainFile().toString(), words);
    }

    synchronized Reply picture(Request request) throws IOException {
        Appearance appearance;
        if (request.all("move").isEmpty()) {
            // Some builds can be shown but not turned.
            appearance = document(request.text("id")).unturned(request.text("game"));
        } else {
            Comparison comparison = compare(request);
            appearance = request.text("side").equals("after") ? comparison.after() : comparison.before();
        }
        return PictureMessage.of(appearance, request.number("layers", Integer.MAX_VALUE), commands);
    }

    synchronized Reply download(Request request) throws IOException {
        Path input = document(request.text("id")).source().mainFile();
        return Download.of(compare(request).turned().allow(request.text("allow")), commands.outputName(input));
    }

    private Comparison compare(Request request) throws IOException {
        Moves moves = commands.parseMoves(request.all("move"));
        return document(request.text("id")).turned(request.text("game"), moves);
    }

    private Document document(String id) {
        Document document = id.equals(GIVEN) ? given : uploads.get(id);
        if (document == null) {
            throw new UsageException("that build is no longer open; open it again");
        }
        return document;
    }
}
