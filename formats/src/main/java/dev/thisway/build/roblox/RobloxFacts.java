package dev.thisway.build.roblox;

import dev.thisway.build.Facts;
import dev.thisway.build.roblox.rules.Bounds;
import dev.thisway.build.roblox.rules.PivotedMove;
import dev.thisway.build.roblox.rules.RobloxScene;
import dev.thisway.build.roblox.rules.Scope;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words and numbers for describing a file and a move. */
final class RobloxFacts {
    /** A thousandth of a stud is as much as Studio shows. */
    private static final int DECIMALS = 3;

    private RobloxFacts() {}

    static Facts describe(RobloxScene scene, Scope scope) {
        RobloxDocument document = scene.document();
        Facts facts = Facts.NONE
                .with(
                        "format",
                        "Roblox " + (scene.isPlace() ? "place" : "model") + (document.isXml() ? ", XML" : ", binary"))
                .with("instances", document.tree().size())
                .with("classes", classes(document))
                .with("parts", scene.parts().length)
                .with("scope", scope.name())
                .with("parts in scope", scope.partCount());
        return withBounds(facts, scope);
    }

    private static Map<String, Long> classes(RobloxDocument document) {
        Map<String, Long> counts = new HashMap<>();
        for (ClassTable table : document.tables()) {
            counts.merge(table.className(), (long) table.rows(), Long::sum);
        }
        return Facts.commonestFirst(counts);
    }

    /** Sums up a move. */
    static Facts summarise(PivotedMove motion, Scope after) {
        Affine move = motion.move();
        Vec3 pivot = motion.pivot();
        Optional<Orientation> orientation = WorldMoves.orientationOf(move);
        Facts facts = orientation.isPresent()
                ? Facts.ofTurn(orientation.get(), WorldMoves.COMPASS)
                : Facts.NONE.with("turn", oblique(move));
        if (!move.matrix().equals(Matrix3.IDENTITY)) {
            facts = facts.with("pivot", numbers(pivot));
        }
        if (!move.position().equals(Vec3.ZERO)) {
            facts = facts.with("shift", numbers(move.position()));
        }
        return withBounds(facts.with("scope", after.name()).with("parts", after.partCount()), after);
    }

    private static String oblique(Affine move) {
        Compass compass = WorldMoves.COMPASS;
        List<String> changes = new ArrayList<>();
        for (Direction from : List.of(compass.north(), compass.east(), compass.up())) {
            List<BigDecimal> image = numbers(move.directionToWorld(Vec3.from(from)));
            if (!image.equals(numbers(Vec3.from(from)))) {
                changes.add(compass.nameOf(from) + " → " + image);
            }
        }
        if (move.matrix().determinant() < 0) {
            changes.add("mirrored");
        }
        return changes.isEmpty() ? "slight" : String.join(", ", changes);
    }

    private static Facts withBounds(Facts facts, Scope scope) {
        Optional<Bounds> bounds = scope.bounds();
        return bounds.isEmpty()
                ? facts
                : facts.with("min", numbers(bounds.get().min()))
                        .with("max", numbers(bounds.get().max()))
                        .with("size", numbers(bounds.get().size()));
    }

    private static List<BigDecimal> numbers(Vec3 v) {
        return List.of(number(v.x()), number(v.y()), number(v.z()));
    }

    private static BigDecimal number(double value) {
        BigDecimal shortest =
                new BigDecimal(value).setScale(DECIMALS, RoundingMode.HALF_EVEN).stripTrailingZeros();
        // A negative scale would print 100 as 1E+2.
        return shortest.setScale(Math.max(0, shortest.scale()), RoundingMode.UNNECESSARY);
    }
}
