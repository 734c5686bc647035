package dev.thisway.build.sevendays.catalog;

import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.SymmetryType;
import java.util.Optional;

/**
 * The nine mirror planes of an unturned block. The game has a symmetry type for four of them, but some of its shapes
 * are symmetric only in one of the others.
 */
public enum MirrorPlane {
    X("x"),
    XZ("xz"),
    MINUS_XZ("-xz"),
    Y("y"),
    Z("z"),
    XY("xy"),
    MINUS_XY("-xy"),
    YZ("yz"),
    MINUS_YZ("-yz");

    private final String word;

    MirrorPlane(String word) {
        this.word = word;
    }

    public static MirrorPlane of(SymmetryType type) {
        return switch (type) {
            case LEFT_RIGHT -> X;
            case DIAGONAL -> XZ;
            case ANTIDIAGONAL -> MINUS_XZ;
            case TOP_BOTTOM -> Y;
        };
    }

    /** Reads the axis that is negated, the two that are exchanged, or the game's number for the type. */
    public static Optional<MirrorPlane> parse(String text) {
        for (SymmetryType type : SymmetryType.values()) {
            if (text.equals(Integer.toString(type.number()))) {
                return Optional.of(of(type));
            }
        }
        for (MirrorPlane plane : values()) {
            if (plane.word.equals(text)) {
                return Optional.of(plane);
            }
        }
        return Optional.empty();
    }

    public Orientation mirror() {
        return switch (this) {
            case X -> SymmetryType.LEFT_RIGHT.mirror();
            case XZ -> SymmetryType.DIAGONAL.mirror();
            case MINUS_XZ -> SymmetryType.ANTIDIAGONAL.mirror();
            case Y -> SymmetryType.TOP_BOTTOM.mirror();
            case Z -> Orientation.mirror(Axis.Z);
            case XY -> Orientation.mirrorExchanging(POS_X, POS_Y);
            case MINUS_XY -> Orientation.mirrorExchanging(POS_X, NEG_Y);
            case YZ -> Orientation.mirrorExchanging(POS_Y, POS_Z);
            case MINUS_YZ -> Orientation.mirrorExchanging(POS_Y, NEG_Z);
        };
    }

    @Override
    public String toString() {
        return word;
    }
}
