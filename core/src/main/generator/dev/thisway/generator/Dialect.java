package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import java.util.HashMap;
import java.util.Map;

/** The two ways to print a formula operation for operation. {@link PlainBlock} is the third way. */
enum Dialect {
    /** One element at a time, with real branches. */
    SCALAR("double"),
    VECTOR("DoubleVector");

    private final String type;

    Dialect(String type) {
        this.type = type;
    }

    String pattern(Op op) {
        boolean scalar = this == SCALAR;
        return switch (op) {
            case CONSTANT, SHARED -> scalar ? "%s" : "DoubleVector.broadcast(LANES, %s)";
            case INPUT -> "%s";
            case ADD -> scalar ? "%s + %s" : "%s.add(%s)";
            case SUBTRACT -> scalar ? "%s - %s" : "%s.sub(%s)";
            case MULTIPLY -> scalar ? "%s * %s" : "%s.mul(%s)";
            case DIVIDE -> scalar ? "%s / %s" : "%s.div(%s)";
            case MUL_ADD -> scalar ? "mulAdd(%s, %s, %s)" : "%s.fma(%s, %s)";
            case NEGATE -> scalar ? "-%s" : "%s.neg()";
            case ABS -> scalar ? "Math.abs(%s)" : "%s.abs()";
            case SQRT -> scalar ? "Math.sqrt(%s)" : "%s.sqrt()";
            // The Vector API has no rounding. A sum of this size has no bits left for a fraction.
            case RINT -> scalar ? "Math.rint(%s)" : "%s.add(0x1.8p52).sub(0x1.8p52)";
            case IF_POSITIVE ->
                scalar
                        ? "%s > 0 ? %s : %s"
                        : "%3$s.blend(%2$s, %1$s.compare(VectorOperators.GT, DoubleVector.zero(LANES)))";
        };
    }

    Block block() {
        Map<Node, String> names = new HashMap<>();
        return new Block(type) {
            @Override
            void load(Node node, String expression) {
                boolean shared = node.op() == Op.SHARED;
                names.put(
                        node,
                        declare(shared, pattern(shared ? Op.SHARED : Op.INPUT).formatted(expression)));
            }

            @Override
            void compute(Node operation) {
                Object[] args = operation.args().stream().map(this::nameOf).toArray();
                names.put(operation, declare(false, pattern(operation.op()).formatted(args)));
            }

            @Override
            String nameOf(Node node) {
                String name = names.get(node);
                return name != null ? name : pattern(Op.CONSTANT).formatted(node.value());
            }
        };
    }
}
