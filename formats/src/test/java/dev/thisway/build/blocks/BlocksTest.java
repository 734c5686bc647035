package dev.thisway.build.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlocksTest {
    private static final Cause LOST = new Cause("lost", Verdict.NEAREST, "");

    private final Blocks<String> row = Blocks.of(
            new Layout.Dense(new Grid(new Size(6, 1, 1), Grid.Order.XYZ)),
            cell -> "aabcba".substring(cell.x(), cell.x() + 1));

    private static String text(Blocks<String> blocks) {
        return IntStream.range(0, 6).mapToObj(blocks::stateAt).collect(Collectors.joining());
    }

    @Test
    void eachStateIsDecidedOnceAndReportedWhereItWas() {
        List<String> asked = new ArrayList<>();
        Report.Builder report = new Report.Builder();
        Blocks<String> turned = row.turned(
                Orientation.mirror(Axis.X),
                state -> {
                    asked.add(state);
                    return state.equals("b") ? new Outcome<>("B", LOST) : Outcome.exact(state);
                },
                state -> state,
                report);
        assertThat(asked).containsExactly("a", "b", "c");
        assertThat(text(turned)).isEqualTo("aBcBaa");
        assertThat(report.build()).isEqualTo(new Report(4, List.of(new Finding(LOST, "b", 2, "(2, 0, 0)")), List.of()));
    }

    @Test
    void theSecondPassChangesSingleCellsOfACopy() {
        Blocks.Editor<String> editor = row.edit();
        for (int index : row.indexesOf("b"::equals)) {
            editor.set(index, row.stateAt(index + 1).equals("c") ? "<" : "a");
        }
        assertThat(text(editor.done())).isEqualTo("aa<caa");
        assertThat(text(row)).isEqualTo("aabcba");
    }

    @Test
    void aSparseLayoutTurnsWithinItsBounds() {
        Layout far = new Layout.Sparse(new int[] {-5, 2, 7, 400_000_000, -3, 8, 0, 0, -400_000_000});
        Box bounds = far.bounds();
        for (Orientation turn : Orientation.all()) {
            for (int index = 0; index < 3; index++) {
                Cell within = turn.applyWithin(bounds.size(), far.cellAt(index).minus(bounds.min()));
                assertThat(far.turned(turn).cellAt(index)).isEqualTo(within.plus(bounds.min()));
            }
        }
    }
}
