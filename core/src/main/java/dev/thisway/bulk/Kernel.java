package dev.thisway.bulk;

import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code dev.thisway.space.KernelFormulas}. The build generates their loops after it has compiled this
 * class, so they are found by name, each when it is first used.
 */
enum Kernel {
    COPY_VECTOR,
    COPY_ROTATION,
    COPY_MATRIX,
    TO_WORLD,
    TO_WORLD_OF_ONE,
    TO_LOCAL,
    TO_LOCAL_OF_ONE,
    TURN_BY_ROTATION,
    TURN_BY_MATRIX,
    ROTATION_THEN,
    ROTATION_THEN_ONE,
    ROTATION_AFTER_ONE,
    ROTATION_INVERSE,
    NORMALIZE,
    SLERP,
    SLERP_BY_ONE,
    TO_MATRIX,
    FROM_MATRIX,
    FROM_ANY_MATRIX,
    REPAIR_MATRIX,
    FROM_EULER,
    TO_EULER,
    FRAME_THEN,
    FRAME_THEN_ONE,
    FRAME_AFTER_ONE,
    FRAME_INVERSE,
    CONVERT_VECTOR,
    CONVERT_ROTATION,
    CONVERT_MATRIX;

    /** A kernel with much arithmetic has no interleaved loops. */
    record Loops(ColumnLoops columns, @Nullable InterleavedLoops interleaved) {}

    /** Threads that race to fill a place put equal, immutable values there. */
    private static final @Nullable Loops[] LOADED = new Loops[values().length];

    @SuppressWarnings("EnumOrdinal")
    Loops loops() {
        Loops loops = LOADED[ordinal()];
        if (loops == null) {
            Object columns = load(Backend.current() == Backend.VECTOR_API ? "VectorLoops" : "PlainLoops");
            if (columns == null) {
                throw new IllegalStateException(
                        "the loops of " + this + " are missing: Maven's compile phase makes them");
            }
            loops = new Loops((ColumnLoops) columns, (InterleavedLoops) load("ScalarLoops"));
            LOADED[ordinal()] = loops;
        }
        return loops;
    }

    private @Nullable Object load(String outerClass) {
        try {
            String name = Kernel.class.getPackageName() + "." + outerClass + "$" + name();
            return Class.forName(name).getDeclaredConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            return null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make the loops of " + this, e);
        }
    }
}
