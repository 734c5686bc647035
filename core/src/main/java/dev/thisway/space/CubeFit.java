package dev.thisway.space;

import dev.thisway.cube.Orientation;

/** The cube rotation nearest to some rotation, and the angle between the two, which is below 63 degrees. */
public record CubeFit(Orientation orientation, Angle remainder) {
    private static final Rotation[] CUBE =
            Orientation.rotations().stream().map(Rotation::from).toArray(Rotation[]::new);

    static CubeFit of(Rotation rotation) {
        int best = 0;
        double bestCos = 0;
        for (int i = 0; i < CUBE.length; i++) {
            double cos = Math.abs(CUBE[i].toQuaternion().dot(rotation.toQuaternion()));
            if (cos > bestCos) {
                best = i;
                bestCos = cos;
            }
        }
        return new CubeFit(Orientation.rotations().get(best), CUBE[best].angleTo(rotation));
    }
}
