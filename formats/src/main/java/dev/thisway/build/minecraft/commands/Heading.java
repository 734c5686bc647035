package dev.thisway.build.minecraft.commands;

import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a command looks as it runs, which local coordinates and relative angles count from. */
final class Heading {
    private static final BigDecimal FULL_TURN = BigDecimal.valueOf(360);

    private final WorldTurn turn;
    private boolean turnsWithTheBuild;
    private @Nullable Direction fixed;

    /** Looking straight up or down, the game takes a yaw that does not turn with the build. */
    private boolean mayBeVertical;

    Heading(WorldTurn turn, Runner runner) {
        this.turn = turn;
        this.turnsWithTheBuild = runner.turnsWithTheBuild();
        this.fixed = runner.fixedHeading;
    }

    Heading(Heading other) {
        this.turn = other.turn;
        this.turnsWithTheBuild = other.turnsWithTheBuild;
        this.fixed = other.fixed;
        this.mayBeVertical = other.mayBeVertical;
    }

    /** Returns all that the images of later arguments depend on. */
    List<Object> state() {
        return List.of(turnsWithTheBuild, Optional.ofNullable(fixed), mayBeVertical);
    }

    /** Says, on a condition, that from here on the turned command looks along the image of where the old one looks. */
    void followIf(boolean condition) {
        if (condition) {
            turnsWithTheBuild = true;
            fixed = null;
            mayBeVertical = false;
        }
    }

    /** Says that it looks at a point or an entity. */
    void face(boolean maybeVertically) {
        followIf(true);
        mayBeVertical = maybeVertically;
    }

    boolean mayBeVertical() {
        return mayBeVertical;
    }

    /** Tells whether a point may lie straight above or below a command, wherever that stands. */
    boolean mayBeOverhead(List<Coordinate> point) {
        Coordinate x = point.get(0);
        Coordinate z = point.get(2);
        if (x.isLocal()) {
            return x.value().signum() == 0
                    && (mayBeVertical || point.get(1).value().signum() != 0);
        }
        return (x.isAbsolute() || x.value().signum() == 0)
                && (z.isAbsolute() || z.value().signum() == 0);
    }

    /** Returns what the turn does to local coordinates, which run left, up and forwards. */
    Orientation localTurn() {
        NotUnderstood.unless(turn.isUpright() && !mayBeVertical && (turnsWithTheBuild || fixed != null));
        if (fixed == null) {
            return turn.swapsHands() ? Orientation.mirror(Sides.EAST.axis()) : Orientation.IDENTITY;
        }
        Orientation toWorld = Orientation.ofColumns(Sides.clockwise(fixed).opposite(), Sides.UP, fixed);
        return toWorld.then(turn.orientation()).then(toWorld.inverse());
    }

    /** Turns a yaw, and leaves any pitch after it. */
    String turnAngles(String text) {
        List<Coordinate> angles = Coordinate.parseAll(text);
        Coordinate yaw = angles.get(0);
        NotUnderstood.unless(turn.isUpright() && !yaw.isLocal());
        Direction zero = (yaw.isAbsolute() ? turn.orientation() : localTurn()).apply(Sides.SOUTH);
        return turnYaw(yaw, zero, turn).text() + text.substring(yaw.text().length());
    }

    /** @param zero where the turn takes a yaw of zero */
    static Coordinate turnYaw(Coordinate yaw, Direction zero, WorldTurn turn) {
        BigDecimal image = yaw.times(turn.swapsHands() ? -1 : 1)
                .plus(90 * Sides.HORIZONTAL.indexOf(zero))
                .value();
        if (image.compareTo(yaw.value()) == 0) {
            return yaw;
        }
        BigDecimal wrapped = image.remainder(FULL_TURN);
        return yaw.with(
                wrapped.abs().doubleValue() <= 180
                        ? wrapped
                        : wrapped.subtract(FULL_TURN.multiply(BigDecimal.valueOf(wrapped.signum()))));
    }
}
