import dev.thisway.build.sevendays.Prefab;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.nio.file.Path;

/** The Java blocks of docs/7-days-to-die.md in 0.1.0, word for word. */
class SevenDaysPage {
    void block1() throws Exception {
        Prefab shed = (Prefab) Builds.open(Path.of("examples/shed.tts")).turn(Moves.mirror(Axis.X)).result();
        System.out.println(shed.nameAt(new Cell(5, 1, 3))); // sleeperSideRight
        System.out.println(shed.rotationAt(new Cell(5, 1, 3)).index()); // 26
    }
}
