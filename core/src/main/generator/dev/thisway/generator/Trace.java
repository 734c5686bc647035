package dev.thisway.generator;

import com.sun.source.tree.VariableTree;
import dev.thisway.generator.Formulas.Formula;
import dev.thisway.generator.Node.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The arithmetic of one kernel, for one Euler order if it takes any. */
final class Trace {
    /**
     * A number of a batch's element. The batches of the parameters come first, then those of the result.
     *
     * @param packedStride the numbers of the whole value, of which a batch may be one part
     */
    record Slot(int batch, int component, int width, int packedStride) {}

    record Store(Slot slot, Node node) {}

    private final Graph graph;
    private final List<Slot> inputs = new ArrayList<>();
    private final List<Store> stores = new ArrayList<>();
    private int batches;
    private int sharedNumbers;

    private Trace(Formulas formulas, Formula kernel, int order, Graph graph) {
        this.graph = graph;
        List<Object> args = new ArrayList<>();
        for (VariableTree parameter : kernel.tree().getParameters()) {
            Class<?> type = formulas.type(parameter.getType().toString());
            boolean shared = Formulas.isMarked(parameter.getModifiers(), "Shared");
            args.add(type.isEnum() ? type.getEnumConstants()[order] : symbols(type, type, shared));
        }
        Struct result = (Struct) new Interpreter(formulas, graph, kernel.owner()).run(kernel, args);
        for (List<Node> batch : batchesOf(result)) {
            for (int component = 0; component < batch.size(); component++) {
                Slot slot = new Slot(batches, component, batch.size(), numbersIn(result.type()));
                stores.add(new Store(slot, batch.get(component)));
            }
            batches++;
        }
    }

    /** Returns one trace, or one for each Euler order. */
    static List<Trace> of(Formulas formulas, Formula kernel) {
        int variants = kernel.parameterTypes().contains("EulerOrder")
                ? formulas.type("EulerOrder").getEnumConstants().length
                : 1;
        List<Trace> traces = new ArrayList<>();
        for (int order = 0; order < variants; order++) {
            traces.add(new Trace(formulas, kernel, order, Graph.ofDoubles()));
        }
        return traces;
    }

    /** Returns the same arithmetic, simplified for inputs that were floats. */
    static Trace ofFloats(Formulas formulas, Formula kernel) {
        return new Trace(formulas, kernel, 0, Graph.ofFloats());
    }

    private Object symbols(Class<?> type, Class<?> whole, boolean shared) {
        if (type.isRecord() && type.getRecordComponents()[0].getType().isRecord()) {
            return Struct.of(type, part -> symbols(part.getType(), whole, shared));
        }
        int width = numbersIn(type);
        List<Node> numbers = new ArrayList<>();
        for (int component = 0; component < width; component++) {
            numbers.add(
                    shared
                            ? graph.leaf(Op.SHARED, sharedNumbers++)
                            : input(new Slot(batches, component, width, numbersIn(whole))));
        }
        batches += shared ? 0 : 1;
        return type.isRecord() ? Struct.of(type, part -> numbers.remove(0)) : numbers.get(0);
    }

    private static int numbersIn(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .mapToInt(part -> numbersIn(part.getType()))
                        .sum()
                : 1;
    }

    private Node input(Slot slot) {
        inputs.add(slot);
        return graph.leaf(Op.INPUT, inputs.size() - 1);
    }

    private static List<List<Node>> batchesOf(Object result) {
        List<Object> parts = List.copyOf(((Struct) result).fields().values());
        return parts.get(0) instanceof Node
                ? List.of(parts.stream().map(Node.class::cast).toList())
                : parts.stream().flatMap(part -> batchesOf(part).stream()).toList();
    }

    boolean hasBatchOfWidth(int width) {
        return Stream.concat(inputs.stream(), stores.stream().map(Store::slot)).anyMatch(slot -> slot.width() == width);
    }

    Slot slotOf(Node input) {
        return inputs.get(input.index());
    }

    List<Store> stores() {
        return stores;
    }

    /** Returns the operations that the result depends on, in the formula's own order. */
    List<Node> operations() {
        Set<Node> needed = new HashSet<>();
        stores.forEach(store -> collect(store.node(), needed));
        return needed.stream().sorted(Comparator.comparingInt(Node::id)).toList();
    }

    private static void collect(Node node, Set<Node> needed) {
        if (!node.args().isEmpty() && needed.add(node)) {
            node.args().forEach(arg -> collect(arg, needed));
        }
    }
}
