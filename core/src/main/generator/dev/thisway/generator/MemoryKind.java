package dev.thisway.generator;

/** How to read and write each kind of the caller's memory. The names are those of {@code dev.thisway.bulk.NumberKind}. */
enum MemoryKind {
    DOUBLES("double[]", "%s[%s + %s]", "%s[%s + %s] = %s;"),
    FLOATS("float[]", "%s[%s + %s]", "%s[%s + %s] = (float) %s;"),
    DOUBLE_BUFFER("java.nio.DoubleBuffer", "%s.get(inBuffer(%s) + %s)", "%s.put(inBuffer(%s) + %s, %s);"),
    FLOAT_BUFFER("java.nio.FloatBuffer", "%s.get(inBuffer(%s) + %s)", "%s.put(inBuffer(%s) + %s, (float) %s);");

    final String type;

    /** Takes the memory, an index, and a constant to add to it. */
    final String load;

    /** Takes the same, and the value. */
    final String store;

    MemoryKind(String type, String load, String store) {
        this.type = type;
        this.load = load;
        this.store = store;
    }

    boolean holdsFloats() {
        return this == FLOATS || this == FLOAT_BUFFER;
    }
}
