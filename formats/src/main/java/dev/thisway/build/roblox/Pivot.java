package dev.thisway.build.roblox;

import dev.thisway.build.BuildOption;
import dev.thisway.build.spi.TypedPoint;
import dev.thisway.space.Vec3;
import java.util.Locale;

/** The point that turns go about and mirrors go through. It does not travel with a shift. */
public sealed interface Pivot extends BuildOption {
    Pivot ORIGIN = new At(Vec3.ZERO);

    /** Reads {@code X,Y,Z}, or origin, center, min or max. */
    static Pivot parse(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "origin" -> ORIGIN;
            case "center", "centre" -> OfBounds.CENTER;
            case "min" -> OfBounds.MIN;
            case "max" -> OfBounds.MAX;
            default -> new At(TypedPoint.parse(text, "origin, center, min, max or X,Y,Z"));
        };
    }

    /** A point in the world, in the game's unit. */
    record At(Vec3 point) implements Pivot {
        public At {
            point.requireFinite("a pivot");
        }

        @Override
        public boolean isPartOfMove() {
            return true;
        }
    }

    /** A point of the box around the parts that move. */
    enum OfBounds implements Pivot {
        CENTER,
        MIN,
        MAX;

        @Override
        public boolean isPartOfMove() {
            return true;
        }
    }
}
