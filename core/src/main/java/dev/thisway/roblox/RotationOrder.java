package dev.thisway.roblox;

import dev.thisway.cube.Axis;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Vec3;

/** Roblox's {@code Enum.RotationOrder}, in the order of its values. The name is the product: YXZ is Ry·Rx·Rz. */
public enum RotationOrder {
    XYZ(EulerOrder.INTRINSIC_XYZ),
    XZY(EulerOrder.INTRINSIC_XZY),
    YZX(EulerOrder.INTRINSIC_YZX),
    YXZ(EulerOrder.INTRINSIC_YXZ),
    ZXY(EulerOrder.INTRINSIC_ZXY),
    ZYX(EulerOrder.INTRINSIC_ZYX);

    private final EulerOrder order;

    RotationOrder(EulerOrder order) {
        this.order = order;
    }

    /** Returns the intrinsic order with the same letters. */
    public EulerOrder toEulerOrder() {
        return order;
    }

    /** Of the radians about x, y and z, returns those of the first, second or third letter. */
    Angle angle(int letter, Vec3 radians) {
        return Angle.ofRadians(radians.along(Axis.ofIndex(name().charAt(letter) - 'X')));
    }
}
