import dev.thisway.cube.Direction;
import dev.thisway.engine.*;
import dev.thisway.space.*;
import dev.thisway.text.*;

/** The Java blocks of docs/converting.md in 0.1.0, word for word. */
class ConvertingPage {
    void block1() throws Exception {
        Rotation tilt = Engine.UNITY.euler().toRotation(new Vec3(10, 20, 30), AngleUnit.DEGREES);
        Frame inUnreal = Engine.UNITY.to(Engine.UNREAL).convert(Frame.of(new Vec3(1, 2, 3), tilt));
        System.out.println(inUnreal.position()); // (300.0, 100.0, 200.0)

        Conversion toGltf = Engine.UNITY.to(Engine.GLTF).keeping(Keep.FRONT);
        Placement pasted = EngineText.of(Engine.UNITY).read("Vector3(1,2,3)", Kind.POSITION).only();
        System.out.println(EngineText.of(Engine.GLTF).write(pasted.convertedBy(toGltf))); // {"translation": [-1, 2, 3]}

        Axes rightUpForward = new Axes(Direction.POS_X, Direction.NEG_Y, Direction.POS_Z);
        Engine optical = Engine.of("optical", rightUpForward, LengthUnit.METRE, Engine.ROS.euler());
        System.out.println(optical.to(Engine.ROS).convertPosition(new Vec3(1, 2, 3))); // (3.0, -1.0, -2.0)
    }
}
