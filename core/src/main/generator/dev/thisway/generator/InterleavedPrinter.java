package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import dev.thisway.generator.Trace.Slot;
import dev.thisway.generator.Trace.Store;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Prints a kernel as an {@code InterleavedLoops}: scalar loops for one kind of memory, packed or not. */
final class InterleavedPrinter {
    private static final int MATRIX = 9;

    /** More than a frame's numbers, twice over, do not fit in the registers. */
    private static final int MOST_READ_AHEAD = 12;

    /** Stores that follow one another are cheaper. Matrices lie by columns, and are listed by rows. */
    private static final Comparator<Store> IN_MEMORY = Comparator.comparing(
            Store::slot,
            Comparator.comparingInt(Slot::batch)
                    .thenComparingInt(slot -> slot.width() == MATRIX ? slot.component() % 3 : 0));

    private final MemoryKind kind;
    private final Trace trace;
    private final boolean packed;
    private final Block block = Dialect.SCALAR.block();
    private final Set<String> declared = new HashSet<>();

    /** What the batches must be like for the packed loop. */
    private final Set<String> conditions = new LinkedHashSet<>();

    private InterleavedPrinter(MemoryKind kind, Trace trace, boolean packed) {
        this.kind = kind;
        this.trace = trace;
        this.packed = packed;
    }

    static String print(String className, MemoryKind kind, Trace trace) {
        InterleavedPrinter packed = new InterleavedPrinter(kind, trace, true);
        String packedLoop = packed.loop().indent(8);
        String spreadLoop = new InterleavedPrinter(kind, trace, false).loop().indent(8);
        return """
                static final class %s implements InterleavedLoops {
                    public void run(Interleaved[] batches, double[] shared, int from, int to) {
                        if (%s) {
                            packed(batches, shared, from, to);
                        } else {
                            spread(batches, shared, from, to);
                        }
                    }
                    private static void packed(Interleaved[] batches, double[] shared, int from, int to) {
                %s    }
                    private static void spread(Interleaved[] batches, double[] shared, int from, int to) {
                %s    }
                }
                """.formatted(className, String.join(" && ", packed.conditions), packedLoop, spreadLoop);
    }

    private String loop() {
        Stage stage = Stage.whole(trace);
        boolean readsAhead = kind.holdsFloats()
                && stage.needs().stream().filter(node -> node.op() == Op.INPUT).count() <= MOST_READ_AHEAD;
        for (Node node : stage.needs()) {
            if (node.op() == Op.SHARED) {
                block.load(node, "shared[" + node.index() + "]");
            } else if (readsAhead) {
                readAhead(node);
            } else {
                block.load(node, access(kind.load, trace.slotOf(node), "i", 0, ""));
            }
        }
        stage.operations().forEach(block::compute);
        for (Store store : trace.stores().stream().sorted(IN_MEMORY).toList()) {
            block.add(false, access(kind.store, store.slot(), "i", 0, block.nameOf(store.node())));
        }
        return readsAhead && packed
                ? block.inLoop("for (int i = from; i < to - 1; i++)") + "spread(batches, shared, to - 1, to);\n"
                : block.inLoop("for (int i = from; i < to; i++)");
    }

    /**
     * Widens the next element's number while this one is computed. On JDK 17, widening waits for whatever its register
     * held last, so in the usual order each element would wait for the result of the one before.
     */
    private void readAhead(Node input) {
        Slot slot = trace.slotOf(input);
        String ahead = block.declare(true, access(kind.load, slot, "from", 0, ""));
        block.load(input, ahead);
        String next = packed
                ? access(kind.load, slot, "i", slot.packedStride(), "")
                : access(kind.load, slot, "Math.min(i + 1, to - 1)", 0, "");
        block.add(false, ahead + " = " + next + ";");
    }

    /**
     * In every layout, x, y and z lie together, and so does a matrix's column. Counting from the first of such a run
     * lets the JIT check its bounds at once. A packed loop has only constants in its indices, and checks them before it
     * starts.
     */
    private String access(String pattern, Slot slot, String element, int skip, String value) {
        boolean matrix = slot.width() == MATRIX;
        int run = matrix ? slot.component() % 3 : slot.component() / 3;
        int inRun = matrix ? slot.component() / 3 : slot.component() % 3;
        String batch = "batches[" + slot.batch() + "]";
        String runStart = batch + ".start(" + (matrix ? run : 3 * run) + ")";
        if (!packed) {
            String start = variable("int", "start" + slot.batch() + "_" + run, runStart);
            String stride = variable("int", "stride" + slot.batch(), batch + ".stride()");
            return pattern.formatted(data(slot.batch()), element + " * " + stride + " + " + start, inRun, value);
        }
        boolean followsMatrix = !matrix && slot.packedStride() > slot.width();
        int first = (followsMatrix ? MATRIX : 0) + 3 * run;
        conditions.add(batch + ".stride() == " + slot.packedStride());
        conditions.add(runStart + " == " + first);
        if (followsMatrix) {
            conditions.add(batch + ".data() == batches[" + (slot.batch() - 1) + "].data()");
        }
        String data = data(slot.batch() - (followsMatrix ? 1 : 0));
        return pattern.formatted(data, element + " * " + slot.packedStride(), skip + first + inRun, value);
    }

    private String data(int batch) {
        return variable(kind.type, "data" + batch, "(" + kind.type + ") batches[" + batch + "].data()");
    }

    private String variable(String type, String name, String value) {
        if (declared.add(name)) {
            block.add(true, type + " " + name + " = " + value + ";");
        }
        return name;
    }
}
