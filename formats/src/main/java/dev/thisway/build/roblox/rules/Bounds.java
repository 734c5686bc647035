package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.space.Vec3;
import java.util.Optional;

/** A box along the world's axes, in studs. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Returns the box around the parts' own boxes. Parts that are not finite are left out. */
    static Optional<Bounds> around(RobloxScene scene, int[] parts) {
        double far = Double.POSITIVE_INFINITY;
        double[] min = {far, far, far};
        double[] max = {-far, -far, -far};
        double[] frame = new double[ValueType.FRAME.width()];
        double[] size = new double[3];
        double[] reach = new double[3];
        for (int part : parts) {
            if (scene.readFrame(part, frame) && scene.readSize(part, size) && measure(frame, size, reach)) {
                for (int axis = 0; axis < 3; axis++) {
                    min[axis] = Math.min(min[axis], frame[axis] - reach[axis]);
                    max[axis] = Math.max(max[axis], frame[axis] + reach[axis]);
                }
            }
        }
        return min[0] == far
                ? Optional.empty()
                : Optional.of(new Bounds(new Vec3(min[0], min[1], min[2]), new Vec3(max[0], max[1], max[2])));
    }

    /** Finds how far a part reaches from its centre along each axis, and returns whether it is all finite. */
    private static boolean measure(double[] frame, double[] size, double[] reach) {
        double sum = 0;
        for (int axis = 0, at = 3; axis < 3; axis++, at += 3) {
            reach[axis] = (Math.abs(frame[at] * size[0])
                            + Math.abs(frame[at + 1] * size[1])
                            + Math.abs(frame[at + 2] * size[2]))
                    / 2;
            sum += reach[axis] + frame[axis];
        }
        return Double.isFinite(sum);
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }
}
