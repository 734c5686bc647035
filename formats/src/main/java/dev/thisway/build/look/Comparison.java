package dev.thisway.build.look;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.LossException;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Moves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A build before and after some moves, with the same blocks marked as not exact in both. */
public record Comparison(Appearance before, Appearance after, TurnedBuild turned) {

    /** Makes the moves, as {@link Build#turn} does. Losses are shown, not refused. */
    public static Comparison of(Build build, Moves moves) throws BadInputException, LossException {
        TurnedBuild turned = build.turn(moves);
        Appearance before = markedByName(appearanceOf(build, moves), turned.report());
        Appearance after = appearanceOf(turned.allow("all").result());
        List<Look> marked = new ArrayList<>(after.looks());
        for (int i = 0; i < Math.min(marked.size(), before.looks().size()); i++) {
            marked.set(i, marked.get(i).withCause(before.looks().get(i).cause()));
        }
        return new Comparison(before, after.withLooks(marked), turned);
    }

    /**
     * Some findings come from a cell's neighbours or data, not from its state. The report does not list their cells, so
     * they are marked only where they take in every block of a name.
     */
    private static Appearance markedByName(Appearance appearance, Report report) {
        if (report.isExact() || appearance.regions().isEmpty()) {
            return appearance;
        }
        Map<String, Long> cellsByName = appearance.cellsByName();
        Map<String, Cause> causes = new HashMap<>();
        for (Finding finding : report.findings()) {
            if (cellsByName.getOrDefault(finding.subject(), 0L) == finding.count()) {
                causes.merge(
                        finding.subject(),
                        finding.cause(),
                        (one, other) -> Cause.gravest(List.of(one, other)).orElseThrow());
            }
        }
        return appearance.withLooks(appearance.looks().stream()
                .map(look -> look.isLoss() || !causes.containsKey(look.name())
                        ? look
                        : look.withCause(causes.get(look.name())))
                .toList());
    }

    /** Returns what a build looks like as it is. */
    public static Appearance appearanceOf(Build build) throws BadInputException {
        return appearanceOf(build, Moves.NONE);
    }

    private static Appearance appearanceOf(Build build, Moves moves) throws BadInputException {
        return build instanceof Drawable drawable ? drawable.appearance(moves) : Appearance.NOTHING;
    }
}
