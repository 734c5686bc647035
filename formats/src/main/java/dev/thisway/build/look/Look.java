package dev.thisway.build.look;

import dev.thisway.build.Cause;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Angle;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * How one block state or part is drawn.
 *
 * @param name as a report has it
 * @param state its orientation in the game's words, or empty
 * @param marking shows where it points, if its body does not
 * @param arm reaches towards -z, and is repeated towards each level neighbour that it joins, as a fence's rails are
 * @param cause why a turn does not leave it exact, or null if it does
 */
public record Look(
        String name,
        String state,
        Colour colour,
        Shape body,
        Shape marking,
        Shape arm,
        @Nullable Cause cause) {
    /** Returns a look whose colour is told from its name. */
    public static Look of(String name, String state, Shape body) {
        return new Look(name, state, Colour.fromName(name), body, Shape.NONE, Shape.NONE, null);
    }

    public Look withMarking(Shape newMarking) {
        return new Look(name, state, colour, body, newMarking, arm, cause);
    }

    public Look withArm(Shape newArm) {
        return new Look(name, state, colour, body, marking, newArm, cause);
    }

    public Look withCause(@Nullable Cause newCause) {
        return new Look(name, state, colour, body, marking, arm, newCause);
    }

    public Look turned(Orientation turn) {
        return posed(new Affine(Vec3.ZERO, Matrix3.from(turn)));
    }

    /** Turns it by a textbook angle about y. */
    public Look spun(double degrees) {
        return posed(new Affine(
                Vec3.ZERO, Rotation.about(Axis.Y, Angle.ofDegrees(degrees)).toMatrix()));
    }

    /** Maps the body and its marking. */
    public Look posed(Affine pose) {
        return new Look(name, state, colour, body.mapped(pose), marking.mapped(pose), arm, cause);
    }

    public boolean isLoss() {
        return cause != null && cause.verdict().isLoss();
    }

    /** Returns whether the body is its whole cell, however it is turned. */
    boolean fillsCell() {
        return body.triangles() == Shape.CUBE.triangles()
                && Shape.CUBE.corners().containsAll(body.corners())
                && body.corners().containsAll(Shape.CUBE.corners());
    }
}
