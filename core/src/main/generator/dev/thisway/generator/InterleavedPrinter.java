package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import dev.thisway.generator.Trace.Slot;
import dev.thisway.generator.Trace.Store;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Prints a kernel as an {@code InterleavedLoops}: scalar loops for each kind of array and buffer, packed or not. */
final class InterleavedPrinter {
    private enum Kind {
        DOUBLES("overDoubles", "double[]", "%s[%s]", "%s[%s] = %s;"),
        FLOATS("overFloats", "float[]", "%s[%s]", "%s[%s] = (float) %s;"),
        DOUBLE_BUFFERS("overDoubleBuffers", "java.nio.DoubleBuffer", "%s.get(%s)", "%s.put(%s, %s);"),
        FLOAT_BUFFERS("overFloatBuffers", "java.nio.FloatBuffer", "%s.get(%s)", "%s.put(%s, (float) %s);");

        final String method;
        final String type;
        final String load;
        final String store;

        Kind(String method, String type, String load, String store) {
            this.method = method;
            this.type = type;
            this.load = load;
            this.store = store;
        }
    }

    private static final int MATRIX = 9;

    /** Stores that follow one another are cheaper. Matrices lie by columns, and are listed by rows. */
    private static final Comparator<Store> IN_MEMORY = Comparator.comparing(
            Store::slot,
            Comparator.comparingInt(Slot::batch)
                    .thenComparingInt(slot -> slot.width() == MATRIX ? slot.component() % 3 : 0));

    private final Kind kind;
    private final boolean packed;
    private final Block block = Dialect.SCALAR.block();
    private final Set<String> declared = new HashSet<>();

    /** What the batches must be like for the packed loop. */
    private final Set<String> conditions = new LinkedHashSet<>();

    private InterleavedPrinter(Kind kind, boolean packed) {
        this.kind = kind;
        this.packed = packed;
    }

    static String print(String className, Trace trace) {
        StringBuilder methods = new StringBuilder();
        for (Kind kind : Kind.values()) {
            InterleavedPrinter packed = new InterleavedPrinter(kind, true);
            String packedLoop = packed.loop(trace).indent(4);
            String generalLoop = new InterleavedPrinter(kind, false).loop(trace).indent(4);
            methods.append("""
                    public void %1$s(Interleaved[] batches, double[] shared, int from, int to) {
                        if (%2$s) {
                            %1$sPacked(batches, shared, from, to);
                        } else {
                            %1$sSpread(batches, shared, from, to);
                        }
                    }
                    private static void %1$sPacked(Interleaved[] batches, double[] shared, int from, int to) {
                    %3$s}
                    private static void %1$sSpread(Interleaved[] batches, double[] shared, int from, int to) {
                    %4$s}
                    """.formatted(kind.method, String.join(" && ", packed.conditions), packedLoop, generalLoop));
        }
        return "static final class %s implements InterleavedLoops {\n%s}\n"
                .formatted(className, methods.toString().indent(4));
    }

    private String loop(Trace trace) {
        Stage stage = Stage.whole(trace);
        for (Node node : stage.needs()) {
            block.load(
                    node,
                    node.op() == Op.SHARED
                            ? "shared[" + node.index() + "]"
                            : access(kind.load, trace.slotOf(node), ""));
        }
        stage.operations().forEach(block::compute);
        for (Store store : trace.stores().stream().sorted(IN_MEMORY).toList()) {
            block.add(false, access(kind.store, store.slot(), block.nameOf(store.node())));
        }
        return block.inLoop("for (int i = from; i < to; i++)");
    }

    /**
     * In every layout, x, y and z lie together, and so does a matrix's column. Counting from the first of such a run
     * lets the JIT check its bounds at once. A packed loop has only constants in its indices, and checks them before it
     * starts.
     */
    private String access(String pattern, Slot slot, String value) {
        boolean matrix = slot.width() == MATRIX;
        int run = matrix ? slot.component() % 3 : slot.component() / 3;
        int inRun = matrix ? slot.component() / 3 : slot.component() % 3;
        String batch = "batches[" + slot.batch() + "]";
        String runStart = batch + ".start(" + (matrix ? run : 3 * run) + ")";
        if (!packed) {
            String start = variable("int", "start" + slot.batch() + "_" + run, runStart);
            String stride = variable("int", "stride" + slot.batch(), batch + ".stride()");
            return pattern.formatted(data(slot.batch()), "i * %s + %s + %s".formatted(stride, start, inRun), value);
        }
        boolean followsMatrix = !matrix && slot.packedStride() > slot.width();
        int first = (followsMatrix ? MATRIX : 0) + 3 * run;
        conditions.add(batch + ".stride() == " + slot.packedStride());
        conditions.add(runStart + " == " + first);
        if (followsMatrix) {
            conditions.add(batch + ".data() == batches[" + (slot.batch() - 1) + "].data()");
        }
        String index = "i * %s + %s".formatted(slot.packedStride(), first + inRun);
        return pattern.formatted(data(slot.batch() - (followsMatrix ? 1 : 0)), index, value);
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
