import dev.thisway.cube.*;
import dev.thisway.luanti.*;

/** The Java blocks of docs/luanti.md in 0.1.0, word for word. */
class LuantiPage {
    void block1() throws Exception {
        Facedir facedir = new Facedir(FacedirAxis.POS_Z.invert(), FacedirRotation.ROT_270.increment());
        System.out.println(facedir.value()); // 8
        System.out.println(facedir.direction()); // +y
        System.out.println(Wallmounted.fromDirection(0.2, 0.1, -0.9).value()); // 5

        Orientation clockwise = Moves.cw(Axis.Y).toOrientation(Compass.Y_UP_Z_NORTH);
        System.out.println(Param2Type.COLOR_FACEDIR.turn(32 + 4, clockwise).getAsInt()); // 45
    }
}
