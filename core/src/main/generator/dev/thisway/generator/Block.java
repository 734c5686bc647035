package dev.thisway.generator;

/** The statements of one loop. Variables are named in the order of their use, so equal arithmetic gives equal text. */
abstract class Block {
    private final StringBuilder beforeLoop = new StringBuilder();
    private final StringBuilder inLoop = new StringBuilder();
    private final String type;
    private int variables;

    Block(String type) {
        this.type = type;
    }

    /** Gives an input, a shared number or an earlier loop's result its value. */
    abstract void load(Node node, String expression);

    abstract void compute(Node operation);

    abstract String nameOf(Node node);

    final String declare(boolean invariant, String expression) {
        String name = "v" + variables++;
        add(invariant, type + " " + name + " = " + expression + ";");
        return name;
    }

    final void add(boolean invariant, String statement) {
        (invariant ? beforeLoop : inLoop).append(statement).append('\n');
    }

    final String inLoop(String header) {
        return beforeLoop + header + " {\n" + inLoop.toString().indent(4) + "}\n";
    }
}
