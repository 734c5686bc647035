package dev.thisway.code;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Move;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.Keep;
import dev.thisway.luanti.Param2Type;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.List;

/** One value of a {@link CodeSystem}. Each exists once, so codes are equal only if they are the same object. */
public final class Code {
    /** How most blocks are their own mirror image: left and right are alike. */
    static final Orientation LEFT_RIGHT = Orientation.mirror(Axis.X);

    private final CodeSystem system;
    private final int value;
    private final Orientation square;
    private final boolean diagonal;

    /** A diagonal code is {@code square} and then 45 degrees clockwise from above. */
    Code(CodeSystem system, int value, Orientation square, boolean diagonal) {
        this.system = system;
        this.value = value;
        this.square = square;
        this.diagonal = diagonal;
    }

    public CodeSystem system() {
        return system;
    }

    /** Returns the number that the game stores. */
    public int value() {
        return value;
    }

    /** Returns a name that {@link CodeSystem#parse} reads back, such as "North 90°" or "Forward,Up". */
    public String label() {
        return Labels.of(this, square);
    }

    /** Returns whether the block stands at 45 degrees to the grid, as four indices of 7 Days to Die do. */
    public boolean isDiagonal() {
        return diagonal;
    }

    /** Returns whether the block is mirrored, as only one of MagicaVoxel can be. */
    public boolean isMirror() {
        return square.isMirror();
    }

    /** Returns whether the block's top points down. */
    public boolean isOnCeiling() {
        return top() == system.compass().up().opposite();
    }

    /** Returns where the block's top points. */
    public Direction top() {
        return square.apply(system.compass().up());
    }

    /** Returns where the block's {@linkplain CodeSystem#front() front} points: "north", "up", "north-east". */
    public String facing() {
        return Labels.facing(this, square);
    }

    /**
     * Returns the orientation in the system's own axes.
     *
     * @throws IllegalStateException for a diagonal code, which is none of the cube's
     */
    public Orientation toOrientation() {
        if (diagonal) {
            throw new IllegalStateException(this + " stands at 45 degrees to the grid");
        }
        return square;
    }

    /** Returns the matrix for column vectors, in the system's own axes. */
    public Matrix3 toMatrix() {
        Compass compass = system.compass();
        Matrix3 matrix = Matrix3.from(square);
        return diagonal ? matrixOf(Moves.cw(compass.up().axis(), 45), compass).times(matrix) : matrix;
    }

    /**
     * Returns the rotation in an engine's axes, with east, up and north kept.
     *
     * @throws IllegalArgumentException for a mirror
     */
    public Rotation toRotation(Engine engine) {
        return system.engine().to(engine).keeping(Keep.COMPASS).convert(Rotation.fromMatrix(toMatrix()));
    }

    /** Returns {@link #anglesIn} the system's own engine. For the wiki's table they are the ones that it lists. */
    public Vec3 angles() {
        return system == CodeSystem.SEVEN_DAYS_WIKI ? WikiTable.degrees(value) : anglesIn(system.engine());
    }

    /** Returns an engine's Euler angles about x, y and z, in degrees, for {@link #toRotation}. */
    public Vec3 anglesIn(Engine engine) {
        return engine.euler().toAngles(toRotation(engine), AngleUnit.DEGREES);
    }

    /** Returns the code in another system. East, up and north are kept, for the world and the block's own axes. */
    public Match to(CodeSystem target) {
        return turn(Moves.NONE, LEFT_RIGHT, target);
    }

    /** Returns the code once the build is turned or mirrored. The block is taken to be alike on its left and right. */
    public Match turn(Moves moves) {
        return turn(moves, LEFT_RIGHT, system);
    }

    /**
     * Turns or mirrors, and converts. Only the result needs to exist, and not the steps between.
     *
     * @param ownMirror maps the unturned block onto itself or its twin; not used by a system that holds mirrors
     */
    public Match turn(Moves moves, Orientation ownMirror, CodeSystem target) {
        if (!ownMirror.isMirror()) {
            throw new IllegalArgumentException("ownMirror must mirror, got " + ownMirror);
        }
        Matrix3 turn = matrixOf(moves, system.compass());
        Matrix3 image = turn.times(toMatrix());
        if (image.determinant() < 0 && !system.holdsMirrors()) {
            image = image.times(Matrix3.from(ownMirror));
        }
        if (system == CodeSystem.WALLMOUNTED && target == system && isSquare(moves)) {
            int followed = Param2Type.WALLMOUNTED
                    .turn(value, moves.toOrientation(system.compass()))
                    .orElseThrow();
            return Match.placed(system.decode(followed), image);
        }
        Matrix3 change = Matrix3.from(
                system.engine().to(target.engine()).keeping(Keep.COMPASS).changeOfAxes());
        return Match.nearest(target, change.times(image).times(change.transposed()));
    }

    private static boolean isSquare(Moves moves) {
        for (Move step : moves.steps()) {
            if (step instanceof Move.Turn turn && turn.clockwiseDegrees() % 90 != 0) {
                return false;
            }
        }
        return true;
    }

    private static Matrix3 matrixOf(Moves moves, Compass compass) {
        if (moves.steps().stream().anyMatch(Move.Shift.class::isInstance)) {
            throw new IllegalArgumentException("blocks turn and mirror, but have no position to shift; got " + moves);
        }
        return Affine.of(moves, compass).matrix();
    }

    /** Returns the following code of a list, and the first after the last, or if this one is not in it. */
    public Code next(List<Code> allowed) {
        return cycle(allowed, 1);
    }

    /** Returns the code before this in a list, and the last before the first. If this is not in it, the first. */
    public Code previous(List<Code> allowed) {
        return cycle(allowed, -1);
    }

    private Code cycle(List<Code> allowed, int step) {
        if (allowed.isEmpty() || allowed.stream().anyMatch(code -> code.system != system)) {
            throw new IllegalArgumentException(
                    "expected some codes of " + system + " to cycle through, got " + allowed);
        }
        int index = allowed.indexOf(this);
        return allowed.get(index < 0 ? 0 : Math.floorMod(index + step, allowed.size()));
    }

    /** Returns the value as its game writes it: a number, or for Space Engineers two names. */
    public String toText() {
        return system == CodeSystem.SPACE_ENGINEERS ? label() : String.valueOf(value);
    }

    @Override
    public String toString() {
        return system + " " + toText();
    }
}
