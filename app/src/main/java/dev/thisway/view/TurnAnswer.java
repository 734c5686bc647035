package dev.thisway.view;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The report on an order.
 *
 * @param counts how many things have each verdict, leaving out those that none has
 * @param refused the causes that are still to be allowed
 */
record TurnAnswer(
        Map<String, Object> summary,
        Map<String, Long> counts,
        List<CauseAnswer> causes,
        List<String> notes,
        List<String> advice,
        List<String> refused,
        String command)
        implements Answer {
    private static final int FINDINGS_A_CAUSE = 50;

    record CauseAnswer(
            String id,
            Verdict verdict,
            String explanation,
            boolean isLoss,
            boolean isAllowed,
            long count,
            List<FindingAnswer> findings,
            int moreFindings)
            implements Answer {}

    /**
     * Things of one name.
     *
     * @param point where the first is before the moves, or empty
     * @param looks those in the picture that are these things
     */
    record FindingAnswer(String name, long count, String first, List<Double> point, List<Integer> looks)
            implements Answer {}

    static TurnAnswer of(Order order, Commands commands) throws IOException {
        Report report = order.report(commands);
        LookIndex looks = new LookIndex(order.shown().before());
        Map<String, Long> counts = new LinkedHashMap<>();
        Stream.of(Verdict.values())
                .filter(verdict -> verdict == Verdict.EXACT || report.count(verdict) > 0)
                .forEach(verdict -> counts.put(verdict.toString(), report.count(verdict)));
        List<CauseAnswer> causes = report.findings().stream()
                .map(Finding::cause)
                .distinct()
                .sorted(Comparator.comparing(Cause::verdict).reversed())
                .map(cause -> describe(cause, report, order.allowance(), looks, commands))
                .toList();
        return new TurnAnswer(
                order.shown().turned().summary().values(),
                counts,
                causes,
                report.notes(),
                report.advice().stream().map(commands::explain).toList(),
                lossesAmong(causes, false),
                order.command(lossesAmong(causes, true), commands));
    }

    private static List<String> lossesAmong(List<CauseAnswer> causes, boolean areAllowed) {
        return causes.stream()
                .filter(cause -> cause.isLoss && cause.isAllowed == areAllowed)
                .map(CauseAnswer::id)
                .distinct()
                .sorted()
                .toList();
    }

    private static CauseAnswer describe(
            Cause cause, Report report, Allowance allowance, LookIndex looks, Commands commands) {
        List<Finding> findings = report.findings().stream()
                .filter(finding -> finding.cause().equals(cause))
                .sorted(Comparator.comparingLong(Finding::count).reversed())
                .toList();
        List<FindingAnswer> shown = findings.stream()
                .limit(FINDINGS_A_CAUSE)
                .map(finding -> describe(finding, looks))
                .toList();
        return new CauseAnswer(
                cause.id(),
                cause.verdict(),
                commands.explain(cause),
                cause.verdict().isLoss(),
                allowance.permits(cause),
                findings.stream().mapToLong(Finding::count).sum(),
                shown,
                findings.size() - shown.size());
    }

    private static FindingAnswer describe(Finding finding, LookIndex looks) {
        Vec3 point = looks.isEmpty() ? null : finding.first().point();
        return new FindingAnswer(
                finding.subject(),
                finding.count(),
                finding.first().toString(),
                point == null ? List.of() : ViewAxes.numbers(point),
                looks.of(finding));
    }
}
