package dev.thisway.cube;

import java.math.BigDecimal;

/** One step of {@link Moves}, in the words of a player. */
public sealed interface Move {
    /**
     * Returns this step in a game's coordinates.
     *
     * @throws IllegalArgumentException if it does not map blocks onto blocks
     */
    Orientation toOrientation(Compass compass);

    /** A turn, clockwise as seen in the game from the positive end of the axis. Negative is counter-clockwise. */
    record Turn(MoveAxis axis, double clockwiseDegrees) implements Move {
        public Turn {
            if (!Double.isFinite(clockwiseDegrees)) {
                throw new IllegalArgumentException("an angle must be finite, got " + clockwiseDegrees);
            }
            // Negating a zero angle gives -0.0, which record equality tells from 0.0.
            clockwiseDegrees += 0.0;
        }

        @Override
        public Orientation toOrientation(Compass compass) {
            if (clockwiseDegrees % 90 != 0) {
                throw new IllegalArgumentException("blocks turn by multiples of 90 degrees, got " + this);
            }
            return Orientation.quarterTurns(
                    axis.in(compass), compass.clockwiseSign() * (int) (clockwiseDegrees % 360 / 90));
        }

        @Override
        public String toString() {
            return (clockwiseDegrees < 0 ? "ccw " : "cw ") + axis + ":" + plain(Math.abs(clockwiseDegrees));
        }
    }

    /** A mirror that negates one coordinate. */
    record Mirror(MoveAxis axis) implements Move {
        @Override
        public Orientation toOrientation(Compass compass) {
            return Orientation.mirror(axis.in(compass));
        }

        @Override
        public String toString() {
            return "mirror " + axis;
        }
    }

    /** A shift along the game's axes, in its unit of length. Only builds that have a place in a world can make it. */
    record Shift(double x, double y, double z) implements Move {
        public Shift {
            if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
                throw new IllegalArgumentException("a shift must be finite, got " + x + "," + y + "," + z);
            }
            x += 0.0;
            y += 0.0;
            z += 0.0;
        }

        @Override
        public Orientation toOrientation(Compass compass) {
            throw new IllegalArgumentException("blocks turn and mirror, but have no position to shift; got " + this);
        }

        @Override
        public String toString() {
            return "move " + plain(x) + "," + plain(y) + "," + plain(z);
        }
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
