package dev.thisway.build.luanti;

/**
 * A node's state.
 *
 * @param name as the file spells it, one character a byte
 * @param param2 0 to 255
 */
public record Node(String name, int param2) {
    public Node {
        if (param2 < 0 || param2 > 255) {
            throw new IllegalArgumentException("param2 is 0 to 255, got " + param2);
        }
    }

    // Spelled out because linking a record's own methods adds a sixth to the time of a small turn.
    @Override
    public boolean equals(Object other) {
        return other instanceof Node that && param2 == that.param2 && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode() * 256 + param2;
    }
}
