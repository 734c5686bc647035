package dev.thisway.build.roblox;

import dev.thisway.build.BuildOption;
import dev.thisway.space.Vec3;

/** The point that turns go about and mirrors go through. It does not travel with a shift. */
public sealed interface Pivot extends BuildOption {
    Pivot ORIGIN = new At(Vec3.ZERO);

    /** A point in the world, in studs. */
    record At(Vec3 point) implements Pivot {
        public At {
            point.requireFinite("a pivot");
        }
    }

    /** A point of the box around the parts that move. */
    enum OfBounds implements Pivot {
        CENTER,
        MIN,
        MAX
    }
}
