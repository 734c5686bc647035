package dev.thisway.bulk;

import dev.thisway.space.internal.Hardware;
import java.util.Optional;

/** How bulk calls reach the processor's vector instructions. Both ways give the same numbers. */
public enum Backend {
    /** Loops that the JIT vectorises by itself. They need no option. */
    PLAIN_LOOPS,
    /** Chosen by {@code --add-modules jdk.incubator.vector}, on a processor with fused multiply-add. */
    VECTOR_API;

    private static final Backend CURRENT = choose();

    /** Returns the one that this JVM uses. */
    public static Backend current() {
        return CURRENT;
    }

    private static Backend choose() {
        Optional<Module> api = ModuleLayer.boot().findModule("jdk.incubator.vector");
        if (api.isEmpty() || !Hardware.FUSES) {
            return PLAIN_LOOPS;
        }
        // To require it in module-info would make javac warn everyone who uses this library.
        Backend.class.getModule().addReads(api.get());
        return VECTOR_API;
    }
}
