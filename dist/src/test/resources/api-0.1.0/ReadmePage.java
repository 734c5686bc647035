import static dev.thisway.cube.Axis.*;
import dev.thisway.cube.Moves;
import dev.thisway.engine.Engine;
import dev.thisway.files.Builds;
import dev.thisway.space.*;
import java.nio.file.Path;

/** The Java blocks of README.md in 0.1.0, word for word. */
class ReadmePage {
    void block1() throws Exception {
        Builds.open(Path.of("examples/house.mts")).turn(Moves.cw(Y).thenMirror(X)).write(Path.of("turned.mts"));

        Frame inUnity = Frame.of(new Vec3(1, 2, 3), Rotation.IDENTITY);
        System.out.println(Engine.UNITY.to(Engine.UNREAL).convert(inUnity).position()); // (300.0, 100.0, 200.0)
    }
}
