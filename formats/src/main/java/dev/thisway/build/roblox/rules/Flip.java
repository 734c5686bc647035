package dev.thisway.build.roblox.rules;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.roblox.NormalId;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.Locale;
import java.util.Optional;

/** A reflection in something's own axes. Applied after a mirror, it makes that thing's frame a rotation again. */
@SuppressWarnings("ImmutableEnumChecker") // Its fields are immutable, though not marked so.
enum Flip {
    /** The usual one: it keeps what is up and what is ahead. */
    X(Orientation.mirror(Axis.X)),
    Z(Orientation.mirror(Axis.Z)),
    Y(Orientation.mirror(Axis.Y)),
    /** Keeps a corner wedge's apex, which is over +x and -z. */
    CORNER(Orientation.mirrorExchanging(Direction.POS_X, Direction.NEG_Z));

    private final Orientation orientation;
    private final NumberMove mapping;

    Flip(Orientation orientation) {
        this.orientation = orientation;
        this.mapping = new NumberMove(new Affine(Vec3.ZERO, Matrix3.from(orientation)));
    }

    /** Returns the flip that reverses an axis, given as x, y or z. */
    static Optional<Flip> named(String axis) {
        return switch (axis.toLowerCase(Locale.ROOT)) {
            case "x" -> Optional.of(X);
            case "y" -> Optional.of(Y);
            case "z" -> Optional.of(Z);
            default -> Optional.empty();
        };
    }

    boolean keeps(Axis axis) {
        return orientation.keeps(axis.positive());
    }

    NormalId apply(NormalId face) {
        return face.then(orientation);
    }

    NumberMove mapping() {
        return mapping;
    }
}
