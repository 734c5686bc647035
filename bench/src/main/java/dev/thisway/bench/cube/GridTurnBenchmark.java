package dev.thisway.bench.cube;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.util.Locale;
import java.util.SplittableRandom;

/** Moves a short and a byte a cell, as a schematic has, in all 48 orientations, beside a plain copy of the arrays. */
public final class GridTurnBenchmark {
    private GridTurnBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.println(
                "size, copy into old arrays ms, copy into new arrays ms, best ms, worst ms, worst/old, worst/new");
        measure(new Size(256, 256, 256));
        measure(new Size(283, 151, 266));
    }

    private static void measure(Size size) throws IOException {
        Grid grid = new Grid(size, Grid.Order.XYZ);
        short[] states = new short[grid.cellCount()];
        byte[] chances = new byte[states.length];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < states.length; i++) {
            states[i] = (short) random.nextInt(600);
            chances[i] = (byte) random.nextInt(256);
        }
        short[] oldStates = states.clone();
        byte[] oldChances = chances.clone();
        for (Orientation warmUp : Orientation.all()) {
            GridTurn turn = GridTurn.of(grid, warmUp);
            Stopwatch.bestMillis(1, () -> new Object[] {turn.apply(states), turn.apply(chances)});
        }
        double best = Double.MAX_VALUE;
        double worst = 0;
        for (Orientation orientation : Orientation.all()) {
            GridTurn turn = GridTurn.of(grid, orientation);
            double millis = Stopwatch.bestMillis(10, () -> new Object[] {turn.apply(states), turn.apply(chances)});
            best = Math.min(best, millis);
            worst = Math.max(worst, millis);
        }
        double intoOld = Stopwatch.bestMillis(30, () -> {
            System.arraycopy(states, 0, oldStates, 0, states.length);
            System.arraycopy(chances, 0, oldChances, 0, chances.length);
            return oldStates;
        });
        double intoNew = Stopwatch.bestMillis(30, () -> new Object[] {states.clone(), chances.clone()});
        System.out.printf(
                Locale.ROOT,
                "%s, %.2f, %.2f, %.2f, %.2f, %.1f, %.1f%n",
                size,
                intoOld,
                intoNew,
                best,
                worst,
                worst / intoOld,
                worst / intoNew);
    }
}
