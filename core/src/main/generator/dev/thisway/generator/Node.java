package dev.thisway.generator;

import java.util.List;

/**
 * One number of a formula.
 *
 * @param id rises in the order in which the formula computes, so every argument has a smaller one
 * @param value of a constant, or the index of an input or shared number
 */
record Node(int id, Op op, List<Node> args, double value) {
    enum Op {
        CONSTANT,
        /** A number that differs from element to element. */
        INPUT,
        SHARED,
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        MUL_ADD,
        NEGATE,
        ABS,
        SQRT,
        RINT,
        /** The second argument where the first is above zero, else the third. */
        IF_POSITIVE
    }

    boolean isConstant() {
        return op == Op.CONSTANT;
    }

    boolean is(double constant) {
        return isConstant() && value == constant;
    }

    boolean isChoiceOfConstants() {
        return op == Op.IF_POSITIVE && args.get(1).isConstant() && args.get(2).isConstant();
    }

    int index() {
        return (int) value;
    }

    // Comparing the arguments too would walk the graph once for every path through it.
    @Override
    public boolean equals(Object other) {
        return other instanceof Node that && id == that.id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
