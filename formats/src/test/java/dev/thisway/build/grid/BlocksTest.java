package dev.thisway.build.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Place;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
        Tally tally = new Tally();
        Blocks<String> turned = row.turned(
                Orientation.mirror(Axis.X),
                state -> {
                    asked.add(state);
                    return state.equals("b") ? Outcome.exact("B").with(LOST) : Outcome.exact(state);
                },
                state -> state,
                tally);
        assertThat(asked).containsExactly("a", "b", "c");
        assertThat(text(turned)).isEqualTo("aBcBaa");
        assertThat(tally.toReport())
                .isEqualTo(new Report(
                        Map.of(Verdict.EXACT, 4L, LOST.verdict(), 2L),
                        List.of(new Finding(LOST, "b", 2, Place.of(new Cell(2, 0, 0)))),
                        List.of(),
                        List.of()));
    }

    @Test
    void runsOfAnyLengthAreLookedUpLikeSingleCells() {
        Random random = new Random(1);
        List<Integer> cells = new ArrayList<>();
        for (int length : new int[] {1, 63, 64, 65, 2, 2047, 2048, 2049, 1, 1, 5000, 66}) {
            cells.addAll(Collections.nCopies(length, random.nextInt(1000)));
        }
        Blocks<Integer> blocks = Blocks.of(
                new Layout.Dense(new Grid(new Size(cells.size(), 1, 1), Grid.Order.XYZ)), cell -> cells.get(cell.x()));
        int[] table = blocks.palette().stream().mapToInt(state -> state).toArray();
        for (int from = 0; from < 300; from++) {
            int[] values = new int[cells.size() - 2 * from];
            blocks.lookUp(table, from, values.length, values);
            assertThat(Arrays.stream(values).boxed().toList()).isEqualTo(cells.subList(from, from + values.length));
        }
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
