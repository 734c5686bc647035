package dev.thisway.roblox;

import dev.thisway.space.EulerOrder;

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
}
