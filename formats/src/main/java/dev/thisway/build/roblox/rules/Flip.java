package dev.thisway.build.roblox.rules;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.roblox.NormalId;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;

/** A reflection in something's own axes. Applied after a mirror, it makes that thing's frame a rotation again. */
@SuppressWarnings("ImmutableEnumChecker") // Its fields are immutable, though not marked so.
enum Flip {
    /** For most parts, and for joints, whose z lies along a face's normal. */
    X(Orientation.mirror(Axis.X)),
    /** For attachments, because constraints use their x and y. */
    Z(Orientation.mirror(Axis.Z)),
    /** Keeps a corner wedge's apex, which is over +x and -z. */
    CORNER(Orientation.mirrorExchanging(Direction.POS_X, Direction.NEG_Z));

    private final Orientation orientation;

    private final Mapping mapping;

    Flip(Orientation orientation) {
        this.orientation = orientation;
        this.mapping = new Mapping(new Affine(Vec3.ZERO, Matrix3.from(orientation)));
    }

    NormalId apply(NormalId face) {
        return face.then(orientation);
    }

    /** Takes and returns a bit for each face. */
    int applyToSet(int faces) {
        int flipped = 0;
        for (NormalId face : NormalId.values()) {
            flipped |= (faces >> face.value() & 1) << apply(face).value();
        }
        return flipped;
    }

    Mapping mapping() {
        return mapping;
    }
}
