package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Cause;
import dev.thisway.build.Place;
import dev.thisway.build.Report;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.build.spi.Tally;
import dev.thisway.space.Affine;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Gathers a move's report, and counts what is left alone. */
final class Findings {
    private final Scene scene;
    private final Tally tally = new Tally();
    private final Set<String> placed = new HashSet<>();
    private final Map<Integer, Cause> inexactParts = new HashMap<>();

    /** Sorted, so that both encodings agree, and backwards, so that "values" and "scripts" precede class names. */
    private final Map<String, Integer> leftAlone = new TreeMap<>(Comparator.reverseOrder());

    Findings(Scene scene) {
        this.scene = scene;
    }

    void add(RobloxCause cause, String subject, int instance) throws BadInputException {
        // Only the first of a subject is shown with its place, and paths are slow to make.
        boolean first = placed.add(cause + subject);
        tally.add(cause.cause(), subject, 1, first ? placeOf(instance) : Place.NOWHERE);
        int part = scene.family(instance) == Family.MESH ? scene.tree().parent(instance) : instance;
        if (scene.family(part) == Family.PART) {
            inexactParts.merge(
                    part,
                    cause.cause(),
                    (one, other) -> Cause.gravest(List.of(one, other)).orElseThrow());
        }
    }

    /** What lies inside a part, such as a decal, is where that part is. */
    private Place placeOf(int instance) throws BadInputException {
        int part = instance;
        while (part != Tree.NONE && scene.family(part) != Family.PART) {
            part = scene.tree().parent(part);
        }
        Optional<Affine> frame = part == Tree.NONE ? Optional.empty() : scene.frame(part);
        return Place.named(scene.path(instance), frame.map(Affine::position).orElse(null));
    }

    void addProperty(RobloxCause cause, int instance, String property) throws BadInputException {
        add(cause, scene.className(instance) + "." + property, instance);
    }

    void note(String note) {
        tally.note(note);
    }

    void leaveAlone(String what) {
        leftAlone.merge(what, 1, Integer::sum);
    }

    Map<String, Integer> leftAlone() {
        return leftAlone;
    }

    Map<Integer, Cause> inexactParts() {
        return inexactParts;
    }

    /** Counts as exact the parts that nothing was found about. */
    Report toReport(int movedParts) {
        return tally.addExact(Math.max(0, movedParts - inexactParts.size())).toReport();
    }
}
