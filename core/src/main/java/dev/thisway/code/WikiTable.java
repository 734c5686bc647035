package dev.thisway.code;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import dev.thisway.engine.LengthUnit;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Vec3;

/** The table of 7 Days to Die's rotations in a community wiki: angles for Rx·Ry·Rz, which are not the game's. */
final class WikiTable {
    static final Engine ENGINE = Engine.of(
            "7dtd-wiki", Engine.UNITY.axes(), LengthUnit.METRE, EulerConvention.ofXyz(EulerOrder.INTRINSIC_XYZ));

    /** The wiki's names for its groups of four. */
    private static final String[] GROUPS = {"Up", "Down", "North", "South", "East", "West"};

    private WikiTable() {}

    static String group(int index) {
        return GROUPS[index / 4];
    }

    static Vec3 degrees(int index) {
        int forwards = index % 4 == 3 ? -90 : 90 * (index % 4);
        int backwards = forwards == 180 ? 180 : -forwards;
        return switch (index / 4) {
            case 0 -> new Vec3(0, forwards, 0);
            case 1 -> new Vec3(180, backwards, 0);
            case 2 -> new Vec3(90, forwards, 0);
            case 3 -> new Vec3(-90, backwards, 0);
            case 4 -> new Vec3(forwards, 0, -90);
            default -> new Vec3(backwards, 0, 90);
        };
    }

    static Orientation orientation(int index) {
        Orientation product = Orientation.IDENTITY;
        for (Axis axis : Axis.values()) {
            product = Orientation.quarterTurns(axis, (int) degrees(index).along(axis) / 90)
                    .then(product);
        }
        return product;
    }
}
