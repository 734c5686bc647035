package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import dev.thisway.generator.Trace.Slot;
import dev.thisway.generator.Trace.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The part of a formula that one loop computes.
 *
 * @param needs the inputs, shared numbers and numbers of earlier stages that it reads
 * @param keeps what it sets aside for later stages
 * @param stores the parts of the result that it writes
 */
record Stage(List<Node> needs, List<Node> operations, List<Node> keeps, List<Store> stores) {
    /** HotSpot unrolls, and so vectorises, a loop of up to 240 of its own nodes. Counter, ballast and copies take some. */
    private static final int LARGEST = 195;

    /** With a longer chain of dependent operations, the processor no longer overlaps one pass with the next. */
    private static final int DEEPEST = 19;

    /** A load or store with its address, on JDK 17. */
    private static final int ACCESS = 6;

    static Stage whole(Trace trace) {
        return of(trace, trace.operations(), trace.operations().size(), trace.stores());
    }

    /** Cuts a formula into loops that are small enough, at places where few numbers cross. */
    static List<Stage> cut(Trace trace) {
        List<Node> left = trace.operations();
        List<Store> unwritten = new ArrayList<>(trace.stores());
        List<Stage> stages = new ArrayList<>();
        while (!of(trace, left, left.size(), unwritten).fits()) {
            List<Stage> choices = new ArrayList<>();
            for (int count = 1; count < Math.min(left.size(), LARGEST); count++) {
                choices.add(of(trace, left, count, unwritten));
            }
            Stage best = choices.stream()
                    .filter(Stage::fits)
                    .max(Comparator.comparingDouble(Stage::workPerNumberKept))
                    .orElseThrow();
            stages.add(best);
            left = left.subList(best.operations.size(), left.size());
            unwritten.removeAll(best.stores);
        }
        stages.add(of(trace, left, left.size(), unwritten));
        return stages;
    }

    /** The stage that does the next {@code count} of the operations that are left. */
    private static Stage of(Trace trace, List<Node> left, int count, List<Store> unwritten) {
        List<Node> operations = left.subList(0, count);
        Set<Node> own = Set.copyOf(operations);
        Set<Node> later = new HashSet<>();
        left.subList(count, left.size()).forEach(operation -> later.addAll(operation.args()));
        unwritten.stream().map(Store::node).filter(node -> !own.contains(node)).forEach(later::add);
        List<Store> stores = new ArrayList<>();
        for (Store store : unwritten) {
            if (count == left.size() || (own.contains(store.node()) && !mayOverwrite(trace, store.slot(), later))) {
                stores.add(store);
            } else {
                later.add(store.node());
            }
        }
        stores.sort(Comparator.comparingInt(store -> store.node().id()));
        Set<Node> needs = new LinkedHashSet<>();
        operations.forEach(operation -> needs.addAll(operation.args()));
        stores.forEach(store -> needs.add(store.node()));
        needs.removeIf(node -> own.contains(node) || node.isConstant());
        return new Stage(
                List.copyOf(needs),
                operations,
                operations.stream().filter(later::contains).toList(),
                stores);
    }

    /** A result may be the same batch as an input of its width. */
    private static boolean mayOverwrite(Trace trace, Slot result, Set<Node> stillNeeded) {
        return stillNeeded.stream()
                .filter(node -> node.op() == Op.INPUT)
                .map(trace::slotOf)
                .anyMatch(input -> input.width() == result.width() && input.component() == result.component());
    }

    private boolean fits() {
        Map<Node, Integer> depths = new HashMap<>();
        for (Node operation : operations) {
            int below = operation.args().stream()
                    .mapToInt(arg -> depths.getOrDefault(arg, 0))
                    .max()
                    .orElse(0);
            depths.put(operation, below + 1);
        }
        return size() <= LARGEST && depths.values().stream().allMatch(depth -> depth <= DEEPEST);
    }

    /** Estimates the nodes of the loop in HotSpot's optimising compiler. */
    int size() {
        List<Node> choices =
                operations.stream().filter(node -> node.op() == Op.IF_POSITIVE).toList();
        long tests =
                choices.stream().map(choice -> choice.args().get(0)).distinct().count();
        long loads = needs.stream().filter(node -> node.op() != Op.SHARED).count();
        return (int) (operations.size() + choices.size() + 3 * tests + ACCESS * (loads + keeps.size() + stores.size()));
    }

    /** The constant stands for the cost of a loop itself. */
    private double workPerNumberKept() {
        return operations.size() / (keeps.size() + 2.0);
    }
}
