package dev.thisway.build.gltf.clips;

import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;

/** Cameras and lights that are aimed. They look along -z, so their axes are known whatever their pose. */
final class Aims {
    /** A view's mirror image looks the same way and has the same top, with its sides swapped. */
    static final Matrix3 REFLECTION = Matrix3.ofDiagonal(new Vec3(-1, 1, 1));

    /** About half a degree. */
    private static final double SAME_WAY = 0.01;

    private Aims() {}

    /** Returns whether one looks along the image of the other's way. A light has no top, but a camera has. */
    static boolean areImages(Affine one, Affine other, boolean haveTops, Plane plane) {
        return areImages(one, other, Vec3.Z, plane) && (!haveTops || areImages(one, other, Vec3.Y, plane));
    }

    private static boolean areImages(Affine one, Affine other, Vec3 axis, Plane plane) {
        Vec3 image = plane.matrix().times(other.directionToWorld(axis).normalized());
        return one.directionToWorld(axis).normalized().minus(image).length() <= SAME_WAY;
    }
}
