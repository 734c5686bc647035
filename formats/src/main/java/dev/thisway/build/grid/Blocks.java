package dev.thisway.build.grid;

import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.Aside;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The block states of a build: a palette, and for each cell a number into it. After a turn two entries of the palette
 * may be equal.
 */
public final class Blocks<S> {
    /** Below this many cells, starting a thread costs more than it saves. */
    private static final int CELLS_WORTH_A_THREAD = 1 << 20;

    private static final int SHORT_RUN = 12;

    private final Layout layout;
    private final List<S> palette;
    private final short[] cells;

    /**
     * How often a state occurs.
     *
     * @param first the index of its first cell
     */
    public record StateCount<S>(S state, int count, int first) {}

    /** Takes over an array of unsigned numbers into the palette, one for each cell of the layout. */
    public Blocks(Layout layout, List<S> palette, short[] cells) {
        if (cells.length != layout.cellCount()) {
            throw new IllegalArgumentException("expected " + layout.cellCount() + " cells, got " + cells.length);
        }
        this.layout = layout;
        this.palette = List.copyOf(palette);
        this.cells = cells;
    }

    /** Makes blocks by asking for each cell's state. */
    public static <S> Blocks<S> of(Layout layout, Function<Cell, S> stateAt) {
        Editor<S> editor = new Blocks<S>(layout, List.of(), new short[layout.cellCount()]).edit();
        for (int index = 0; index < layout.cellCount(); index++) {
            editor.set(index, stateAt.apply(layout.cellAt(index)));
        }
        return editor.done();
    }

    /**
     * Composes moves for a block game.
     *
     * @throws UsageException if they do not map blocks onto blocks
     */
    public static Orientation orientationOf(Moves moves, Compass compass) {
        try {
            return moves.toOrientation(compass);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    public Layout layout() {
        return layout;
    }

    public List<S> palette() {
        return palette;
    }

    /** Returns the place in the palette of a cell's state. */
    public int numberAt(int index) {
        return Short.toUnsignedInt(cells[index]);
    }

    public S stateAt(int index) {
        return palette.get(numberAt(index));
    }

    /** Returns the index after the run of equal cells that starts here. Builds are mostly long runs, of air above all. */
    public int endOfRun(int start) {
        short[] numbers = cells;
        int end = start + 1;
        int near = Math.min(numbers.length, start + SHORT_RUN);
        while (end < near && numbers[end] == numbers[start]) {
            end++;
        }
        if (end < near || end == numbers.length) {
            return end;
        }
        // This compares each cell with the one before it, many at a time.
        int same = Arrays.mismatch(numbers, end - 1, numbers.length - 1, numbers, end, numbers.length);
        return same < 0 ? numbers.length : end + same;
    }

    /** Fills the start of an array with what a table, in the order of the palette, holds for each of a span of cells. */
    public void lookUp(short[] table, int from, int count, short[] values) {
        lookUp(from, count, values, (start, end) -> {
            for (int i = start; i < end; i++) {
                values[i] = table[(char) cells[from + i]];
            }
        });
    }

    /** Does the same for bytes. */
    public void lookUp(byte[] table, int from, int count, byte[] values) {
        lookUp(from, count, values, (start, end) -> {
            for (int i = start; i < end; i++) {
                values[i] = table[(char) cells[from + i]];
            }
        });
    }

    /** Does the same for ints. */
    public void lookUp(int[] table, int from, int count, int[] values) {
        lookUp(from, count, values, (start, end) -> {
            for (int i = start; i < end; i++) {
                values[i] = table[(char) cells[from + i]];
            }
        });
    }

    private interface RangeFiller {
        void fill(int start, int end);
    }

    /** Only the first cell of a long run is looked up. */
    private void lookUp(int from, int count, Object values, RangeFiller filler) {
        for (int start = 0; start < count; ) {
            int run = longRunAt(from + start, count - start);
            int lookedUp = run > 0 ? 1 : Math.min(Runs.SHORTEST, count - start);
            filler.fill(start, start + lookedUp);
            Runs.repeat(values, start, lookedUp, run);
            start += Math.max(run, lookedUp);
        }
    }

    /** Returns the length of the {@linkplain Runs long run} that starts at a cell, up to a limit, or 0. */
    public int longRunAt(int index, int limit) {
        return Runs.lengthAt(cells, index, limit);
    }

    /** Returns how many cells have each name. */
    public Map<String, Long> countBy(Function<S, String> name) {
        Map<String, Long> counts = new HashMap<>();
        for (StateCount<S> use : census()) {
            counts.merge(name.apply(use.state), (long) use.count, Long::sum);
        }
        return counts;
    }

    /** Returns the same cells, with each state replaced by the one in its place in another palette. */
    public <T> Blocks<T> withPalette(List<T> other) {
        return new Blocks<>(layout, other, cells);
    }

    /** Returns the same cells over another palette, given each old entry's place in it. */
    public <T> Blocks<T> renumbered(List<T> newPalette, int[] places) {
        short[] table = new short[places.length];
        for (int number = 0; number < places.length; number++) {
            table[number] = (short) places[number];
        }
        short[] renumbered = new short[cells.length];
        lookUp(table, 0, cells.length, renumbered);
        return new Blocks<>(layout, newPalette, renumbered);
    }

    /** Counts the states that occur, in the order of their first cells. */
    public List<StateCount<S>> census() {
        int[] counts = new int[palette.size()];
        int[] firsts = new int[palette.size()];
        count(counts, firsts);
        List<StateCount<S>> uses = new ArrayList<>();
        for (int number = 0; number < counts.length; number++) {
            if (counts[number] > 0) {
                uses.add(new StateCount<>(palette.get(number), counts[number], firsts[number]));
            }
        }
        uses.sort((a, b) -> Integer.compare(a.first, b.first));
        return uses;
    }

    private void count(int[] counts, int[] firsts) {
        for (int start = 0, end; start < cells.length; start = end) {
            end = endOfRun(start);
            int number = numberAt(start);
            if (counts[number] == 0) {
                firsts[number] = start;
            }
            counts[number] += end - start;
        }
    }

    /**
     * Decides each distinct state, reports on it with positions in this build, and moves the cells.
     *
     * @param name gives a state's name in the report
     */
    public Blocks<S> turned(Orientation turn, Function<S, Outcome<S>> rule, Function<S, String> name, Tally tally) {
        // The cells do not depend on the decisions, so other cores start on them meanwhile.
        ForkJoinTask<short[]> moved =
                cells.length < CELLS_WORTH_A_THREAD ? null : Aside.start(() -> layout.move(cells, turn));
        List<Outcome<S>> outcomes = new ArrayList<>();
        List<S> images = new ArrayList<>();
        boolean allExact = true;
        for (S state : palette) {
            Outcome<S> outcome = rule.apply(state);
            outcomes.add(outcome);
            images.add(outcome.state());
            allExact &= outcome.causes().isEmpty();
        }
        if (allExact) {
            tally.addExact(cells.length);
        } else {
            for (StateCount<S> use : census()) {
                List<Cause> causes = outcomes.get(numberAt(use.first)).causes();
                tally.add(causes, name.apply(use.state), use.count, layout.placeOf(use.first));
            }
        }
        return new Blocks<>(layout.turned(turn), images, moved == null ? layout.move(cells, turn) : moved.join());
    }

    /** Finds the cells that need a second pass, in order. The test runs once for each state, not for each cell. */
    public int[] indexesOf(Predicate<S> test) {
        boolean[] wanted = new boolean[palette.size()];
        boolean any = false;
        for (int number = 0; number < wanted.length; number++) {
            wanted[number] = test.test(palette.get(number));
            any |= wanted[number];
        }
        if (!any) {
            return new int[0];
        }
        int[] found = new int[16];
        int count = 0;
        for (int start = 0, end; start < cells.length; start = end) {
            end = endOfRun(start);
            if (wanted[numberAt(start)]) {
                if (count + end - start > found.length) {
                    found = Arrays.copyOf(found, Math.max(2 * count, count + end - start));
                }
                for (int index = start; index < end; index++) {
                    found[count++] = index;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Starts a second pass, which changes single cells in a copy of this. */
    public Editor<S> edit() {
        return new Editor<>(this);
    }

    /** Changes single cells. The cells are copied at the first change, so a pass that finds nothing costs nothing. */
    public static final class Editor<S> {
        private final Blocks<S> before;
        private final Palette<S> palette;
        private short[] cells;

        private Editor(Blocks<S> before) {
            this.before = before;
            this.palette = new Palette<>(before.palette);
            this.cells = before.cells;
        }

        /**
         * Gives one cell another state.
         *
         * @throws UsageException if that makes more distinct states than a build can hold
         */
        public void set(int index, S state) {
            short number =
                    palette.add(state).orElseThrow(() -> new UsageException("the result is " + Palette.PAST_LIMIT));
            if (cells == before.cells) {
                cells = Arrays.copyOf(cells, cells.length);
            }
            cells[index] = number;
        }

        /** Ends the pass. The editor must not be used again. */
        public Blocks<S> done() {
            return new Blocks<>(before.layout, palette.states(), cells);
        }
    }
}
