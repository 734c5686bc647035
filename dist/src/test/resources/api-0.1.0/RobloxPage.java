import dev.thisway.build.roblox.*;
import dev.thisway.cube.*;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.nio.file.Path;

/** The Java blocks of docs/roblox.md in 0.1.0, word for word. */
class RobloxPage {
    void block1() throws Exception {
        RobloxBuild build = RobloxBuild.open(Path.of("examples/hut.rbxm"), Pivot.ORIGIN);
        Part roof = build.parts().get(2);
        System.out.println(roof.path() + " " + roof.size()); // Hut.Roof (10.0, 3.0, 8.0)
        System.out.println(roof.cframe().position()); // (0.0, 7.5, 0.0)

        Path out = Path.of("moved.rbxm");
        build.turn(Moves.cw(Axis.Y, 30).thenShift(0, 5, 0)).write(out);
        build.transform(CFrame.lookAt(new Vec3(0, 0, 50), Vec3.X)).overwrite(out);
        build.mirror(Vec3.ZERO, new Vec3(1, 0, 2)).allow("meshes").overwrite(out);
    }
}
