package dev.thisway.generator;

/** Prints the {@code CopyLoops} of one kind of memory. */
final class CopyPrinter {
    private CopyPrinter() {}

    static String print(MemoryKind kind) {
        return "static final class %s implements CopyLoops {\n%s}\n"
                .formatted(kind, (methods(kind, "read") + methods(kind, "write")).indent(4));
    }

    private static String methods(MemoryKind kind, String verb) {
        String parameters = "(Object memory, int start, int stride, double[][] columns, int[] run, int count)";
        StringBuilder cases = new StringBuilder();
        StringBuilder loops = new StringBuilder();
        // A fraction; a vector or a matrix's column; a quaternion.
        for (int length : new int[] {1, 3, 4}) {
            cases.append(
                    "case %2$s -> %1$s%2$s(memory, start, stride, columns, run, count);\n".formatted(verb, length));
            loops.append("private static void %s%s%s {\n%s}\n"
                    .formatted(
                            verb,
                            length,
                            parameters,
                            loop(kind, verb.equals("read"), length).indent(4)));
        }
        return """
                public void %s%s {
                    switch (run.length) {
                %s        default -> throw new IllegalStateException("no loop copies " + run.length + " numbers");
                    }
                }
                %s""".formatted(verb, parameters, cases.toString().indent(8), loops);
    }

    private static String loop(MemoryKind kind, boolean reads, int length) {
        StringBuilder columns = new StringBuilder();
        StringBuilder loads = new StringBuilder();
        StringBuilder stores = new StringBuilder();
        for (int k = 0; k < length; k++) {
            String column = "c" + k + "[i]";
            columns.append("double[] c%1$s = columns[run[%1$s]];\n".formatted(k));
            loads.append("double v%s = %s;\n".formatted(k, reads ? kind.load.formatted("data", "at", k) : column));
            stores.append(reads ? column + " = v" + k + ";" : kind.store.formatted("data", "at", k, "v" + k))
                    .append('\n');
        }
        return """
                %1$s data = (%1$s) memory;
                %2$sfor (int i = 0; i < count; i++) {
                    int at = i * stride + start;
                %3$s}
                """.formatted(kind.type, columns, loads.append(stores).toString().indent(4));
    }
}
