package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes nodes, each once. It simplifies only where the result keeps every bit, but for the sign of a zero. */
final class Graph {
    private record Key(Op op, List<Node> args, double value) {}

    private final Map<Key, Node> nodes = new HashMap<>();
    private final boolean inputsWereFloats;

    private Graph(boolean inputsWereFloats) {
        this.inputsWereFloats = inputsWereFloats;
    }

    static Graph ofDoubles() {
        return new Graph(false);
    }

    static Graph ofFloats() {
        return new Graph(true);
    }

    Node leaf(Op op, double value) {
        return node(op, List.of(), value);
    }

    Node constant(double value) {
        return leaf(Op.CONSTANT, value);
    }

    Node unary(Op op, Node a) {
        if (op == Op.NEGATE && a.isConstant()) {
            return constant(-a.value());
        }
        return op == Op.NEGATE && a.op() == Op.NEGATE ? a.args().get(0) : node(op, List.of(a), 0);
    }

    Node binary(Op op, Node a, Node b) {
        if (a.isConstant() && b.isConstant()) {
            return constant(fold(op, a.value(), b.value()));
        }
        if (b.isConstant() && (op == Op.ADD || op == Op.MULTIPLY)) {
            return binary(op, b, a);
        }
        if (a.isConstant() && b.isChoiceOfConstants()) {
            List<Node> choice = b.args();
            return ifPositive(choice.get(0), binary(op, a, choice.get(1)), binary(op, a, choice.get(2)));
        }
        if (op == Op.MULTIPLY && (a.is(1) || a.is(-1))) {
            return a.is(1) ? b : unary(Op.NEGATE, b);
        }
        if (op == Op.SUBTRACT && b.is(0)) {
            return a;
        }
        if ((op == Op.ADD || op == Op.SUBTRACT) && isExactProduct(b)) {
            Node factor = b.args().get(0);
            return mulAdd(
                    op == Op.ADD ? factor : unary(Op.NEGATE, factor), b.args().get(1), a);
        }
        return node(op, List.of(a, b), 0);
    }

    /** A double holds the whole product of two floats. To fuse it leaves the adders free for widening and rounding. */
    private boolean isExactProduct(Node node) {
        return inputsWereFloats
                && node.op() == Op.MULTIPLY
                && node.args().stream().allMatch(arg -> arg.op() == Op.INPUT);
    }

    Node mulAdd(Node a, Node b, Node c) {
        return node(Op.MUL_ADD, List.of(a, b, c), 0);
    }

    Node ifPositive(Node test, Node yes, Node no) {
        if (test.isConstant() || yes.equals(no)) {
            return test.value() > 0 ? yes : no;
        }
        return node(Op.IF_POSITIVE, List.of(test, yes, no), 0);
    }

    /** A negative zero counts as positive, since no comparison tells it from zero. */
    Node copySign(Node size, Node sign) {
        Node unit = ifPositive(unary(Op.NEGATE, sign), constant(-1), constant(1));
        return binary(Op.MULTIPLY, abs(size), unit);
    }

    Node abs(Node a) {
        return a.isConstant() ? constant(Math.abs(a.value())) : unary(Op.ABS, a);
    }

    private static double fold(Op op, double a, double b) {
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            default -> throw new IllegalArgumentException(op + " does not take two arguments");
        };
    }

    private Node node(Op op, List<Node> args, double value) {
        return nodes.computeIfAbsent(new Key(op, args, value), key -> new Node(nodes.size(), op, args, value));
    }
}
