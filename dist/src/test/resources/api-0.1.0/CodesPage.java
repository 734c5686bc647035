import dev.thisway.code.*;
import dev.thisway.cube.*;
import dev.thisway.engine.Engine;
import dev.thisway.sevendays.*;

/** The Java blocks of docs/codes.md in 0.1.0, word for word. */
class CodesPage {
    void block1() throws Exception {
        Code stair = CodeSystem.FACEDIR.decode(7);
        System.out.println(stair.turn(Moves.cw(Axis.Y)).exactly().to(CodeSystem.ROBLOX).exactly()); // roblox 25

        Match square = CodeSystem.SEVEN_DAYS.decode(25).to(CodeSystem.FACEDIR);
        System.out.println(square.isLoss() + " " + square.code()); // true facedir 1

        Code lamp = CodeSystem.SEVEN_DAYS.decodeOrIdentity(7);
        System.out.println(lamp.label() + " " + lamp.isOnCeiling()); // Down 270° true
        System.out.println(lamp.next(CodeSystem.SEVEN_DAYS.allowed(AllowedRotations.HEADFIRST))); // 7dtd 4
        System.out.println(lamp.anglesIn(Engine.GODOT)); // (0.0, -90.0, 180.0)
        System.out.println(BlockWord.CURRENT.rotation(0x70005).index()); // 7
    }
}
