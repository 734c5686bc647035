package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import dev.thisway.generator.Trace.Slot;
import dev.thisway.generator.Trace.Store;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;

/** Prints a kernel as an {@code InterleavedLoops}: scalar loops for one kind of memory, one for each {@link Layout}. */
final class InterleavedPrinter {
    /** In the first two, an index has only constants in it, so the JIT checks the bounds before the loop starts. */
    private enum Layout {
        PACKED,
        /** Packed, with matrices of 4 by 4. */
        SQUARE,
        /** Any other. */
        SPREAD
    }

    private static final String PARAMETERS = "(Interleaved[] batches, double[] shared, int from, int to)";
    private static final int QUATERNION = 4;
    private static final int MATRIX = 9;
    private static final int FRAME = 12;

    /** Stores that follow one another are cheaper. Matrices lie by columns, and are listed by rows. */
    private static final Comparator<Store> IN_MEMORY = Comparator.comparing(
            Store::slot,
            Comparator.comparingInt(Slot::batch)
                    .thenComparingInt(slot -> slot.width() == MATRIX ? slot.component() % 3 : 0));

    private final MemoryKind kind;
    private final Trace trace;
    private final Layout layout;
    private final Block block = Dialect.SCALAR.block();
    private final Set<String> declared = new HashSet<>();

    /** What the batches must be like for this loop. */
    private final Set<String> conditions = new LinkedHashSet<>();

    private InterleavedPrinter(MemoryKind kind, Trace trace, Layout layout) {
        this.kind = kind;
        this.trace = trace;
        this.layout = layout;
    }

    static String print(String className, MemoryKind kind, Trace trace) {
        StringJoiner choice = new StringJoiner(" else ");
        StringBuilder loops = new StringBuilder();
        for (Layout layout : Layout.values()) {
            if (layout != Layout.SQUARE || trace.hasBatchOfWidth(MATRIX)) {
                InterleavedPrinter printer = new InterleavedPrinter(kind, trace, layout);
                loops.append("private static void %s%s {\n%s}\n"
                        .formatted(layout, PARAMETERS, printer.loop().indent(4)));
                String test = layout == Layout.SPREAD ? "" : "if (" + String.join(" && ", printer.conditions) + ") ";
                choice.add(test + "{\n    " + layout + "(batches, shared, from, to);\n}");
            }
        }
        String run = "public void run%s {\n%s}\n"
                .formatted(PARAMETERS, choice.toString().indent(4));
        return "static final class %s implements InterleavedLoops {\n%s}\n"
                .formatted(className, (run + loops).indent(4));
    }

    private String loop() {
        Stage stage = Stage.whole(trace);
        int lead = elementsToReadAhead(stage);
        for (Node node : stage.needs()) {
            if (node.op() == Op.SHARED) {
                block.load(node, "shared[" + node.index() + "]");
            } else if (lead > 0) {
                readAhead(node, lead);
            } else {
                block.load(node, access(kind.load, trace.slotOf(node), "i", 0, ""));
            }
        }
        Slot result = trace.stores().get(0).slot();
        if (result.width() == MATRIX && layout != Layout.PACKED) {
            writeBottomRow(result.batch());
        }
        stage.operations().forEach(block::compute);
        for (Store store : trace.stores().stream().sorted(IN_MEMORY).toList()) {
            block.add(false, access(kind.store, store.slot(), "i", 0, block.nameOf(store.node())));
        }
        if (lead == 0 || layout == Layout.SPREAD) {
            return block.inLoop("for (int i = from; i < to; i++)");
        }
        return block.inLoop("for (int i = from; i < to - " + lead + "; i++)")
                + "SPREAD(batches, shared, Math.max(from, to - " + lead + "), to);\n";
    }

    /**
     * On JDK 17, widening a float waits for whatever its register held last, so in the usual order each element would
     * wait for the result of the one before. A division makes that wait longer, and registers limit the cure.
     */
    private int elementsToReadAhead(Stage stage) {
        long inputs =
                stage.needs().stream().filter(node -> node.op() == Op.INPUT).count();
        if (!kind.holdsFloats() || inputs > FRAME) {
            return 0;
        }
        return inputs <= QUATERNION && stage.operations().stream().anyMatch(node -> node.op() == Op.DIVIDE) ? 2 : 1;
    }

    /** Passes a number down a queue of {@code lead} variables. */
    private void readAhead(Node input, int lead) {
        Slot slot = trace.slotOf(input);
        String front = block.declare(true, access(kind.load, slot, "from", 0, ""));
        block.load(input, front);
        for (int place = 1; place < lead; place++) {
            String behind =
                    block.declare(true, access(kind.load, slot, "Math.min(from + " + place + ", to - 1)", 0, ""));
            block.add(false, front + " = " + behind + ";");
            front = behind;
        }
        String next = layout == Layout.SPREAD
                ? access(kind.load, slot, "Math.min(i + " + lead + ", to - 1)", 0, "")
                : access(kind.load, slot, "i", lead, "");
        block.add(false, front + " = " + next + ";");
    }

    /** A matrix whose columns lie four apart has a bottom row, which is 0, 0, 0, 1. */
    private void writeBottomRow(int batch) {
        String test = "";
        String first = "i * 16";
        if (layout == Layout.SPREAD) {
            test = "if (%s - %s == 4) ".formatted(start(batch, 1), start(batch, 0));
            first = "i * " + stride(batch) + " + " + start(batch, 0);
        }
        for (int column = 0; column < 4; column++) {
            block.add(false, test + kind.store.formatted(data(batch), first, 4 * column + 3, column / 3));
        }
    }

    /**
     * In every layout, x, y and z lie together, and so does a matrix's column. Counting from the first of such a run
     * lets the JIT check its bounds at once.
     */
    private String access(String pattern, Slot slot, String element, int elementsFurther, String value) {
        boolean matrix = slot.width() == MATRIX;
        int run = matrix ? slot.component() % 3 : slot.component() / 3;
        int inRun = matrix ? slot.component() / 3 : slot.component() % 3;
        String batch = "batches[" + slot.batch() + "]";
        int firstOfRun = matrix ? run : 3 * run;
        if (layout == Layout.SPREAD) {
            String index = element + " * " + stride(slot.batch()) + " + " + start(slot.batch(), firstOfRun);
            return pattern.formatted(data(slot.batch()), index, inRun, value);
        }
        boolean followsMatrix = !matrix && slot.packedStride() > slot.width();
        boolean square = layout == Layout.SQUARE && (matrix || followsMatrix);
        int stride = square ? 16 : slot.packedStride();
        int first = (square ? 4 : 3) * (followsMatrix ? 3 : run);
        conditions.add(batch + ".stride() == " + stride);
        conditions.add(batch + ".start(" + firstOfRun + ") == " + first);
        if (followsMatrix) {
            conditions.add(batch + ".data() == batches[" + (slot.batch() - 1) + "].data()");
        }
        String data = data(slot.batch() - (followsMatrix ? 1 : 0));
        return pattern.formatted(data, element + " * " + stride, elementsFurther * stride + first + inRun, value);
    }

    private String start(int batch, int component) {
        return variable("int", "start" + batch + "_" + component, "batches[" + batch + "].start(" + component + ")");
    }

    private String stride(int batch) {
        return variable("int", "stride" + batch, "batches[" + batch + "].stride()");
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
