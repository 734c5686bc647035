package example;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.files.Builds;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Path;

/** Turns the build that the first argument names into the second, and takes a pose from Unity to Unreal. */
public final class Example {
    private Example() {}

    public static void main(String[] args) throws IOException {
        TurnedBuild turned = Builds.open(Path.of(args[0])).turn(Moves.cw(Axis.Y));
        turned.overwrite(Path.of(args[1]));
        System.out.println("turned: " + turned.summary().values().get("turn"));

        Rotation facingRight = Engine.UNITY.euler().toRotation(new Vec3(0, 90, 0), AngleUnit.DEGREES);
        Frame inUnreal = Engine.UNITY.to(Engine.UNREAL).convert(Frame.of(new Vec3(1, 2, 3), facingRight));
        System.out.println("position in Unreal: " + inUnreal.position());
        System.out.println(
                "roll, pitch, yaw: " + Engine.UNREAL.euler().toAngles(inUnreal.rotation(), AngleUnit.DEGREES));
    }
}
