import static dev.thisway.cube.Axis.*;
import dev.thisway.build.*;
import dev.thisway.build.luanti.Game;
import dev.thisway.cube.*;
import dev.thisway.files.Builds;
import java.nio.file.Path;

/** The Java blocks of docs/turning.md in 0.1.0, word for word. */
class TurningPage {
    void block1() throws Exception {
        TurnedBuild tipped = Builds.open(Path.of("examples/house.mts"), Game.MINETEST_GAME).turn(Moves.cw(X));
        System.out.println(tipped.report().count(Verdict.NEAREST)); // 4
        System.out.println(tipped.report().losses().get(0).subject()); // doors:door_wood_a
        tipped.allow("doors,beds").write(Path.of("on its side.mts"));
    }

    void block2() throws Exception {
        Orientation turn = Moves.cw(Y).thenMirror(X).toOrientation(Compass.Y_UP_Z_NORTH);
        System.out.println(turn.apply(Direction.POS_Z)); // -x
        System.out.println(turn.apply(new Size(9, 8, 7))); // 7 x 8 x 9
        System.out.println(turn.applyWithin(new Size(9, 8, 7), new Cell(3, 1, 1))); // (5, 1, 5)
    }
}
