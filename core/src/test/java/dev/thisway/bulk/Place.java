package dev.thisway.bulk;

import dev.thisway.engine.AngleUnit;
import dev.thisway.space.EulerOrder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a test's batches live: in storage of their own, or in one kind of memory. Spread memory has a slice, a stride
 * and the less usual layouts, and so takes other loops than packed memory. So do square matrices.
 */
record Place(NumberKind kind, boolean spread, boolean square) {
    static final Place ALLOCATED = new Place(null, false, false);

    static List<Place> all() {
        Stream<Place> wrapped = Stream.of(NumberKind.values())
                .flatMap(kind -> Stream.of(
                        new Place(kind, false, false), new Place(kind, false, true), new Place(kind, true, true)));
        return Stream.concat(Stream.of(ALLOCATED), wrapped).toList();
    }

    boolean isFloat() {
        return kind == NumberKind.FLOATS || kind == NumberKind.FLOAT_BUFFER;
    }

    Points points() {
        return kind == null ? Points.allocate(Samples.SIZE) : Points.wrap(memory(3));
    }

    Rotations rotations() {
        if (kind == null) {
            return Rotations.allocate(Samples.SIZE);
        }
        return spread ? Rotations.wrapWxyz(memory(4)) : Rotations.wrapXyzw(memory(4));
    }

    Matrices matrices() {
        return kind == null || square ? frames().matrices() : Matrices.wrap(memory(9), MatrixLayout.COLUMNS_3X3);
    }

    Frames frames() {
        if (kind == null) {
            return Frames.allocate(Samples.SIZE);
        }
        return square
                ? Frames.wrap(memory(16), MatrixLayout.COLUMNS_4X4)
                : Frames.wrap(memory(12), MatrixLayout.COLUMNS_3X4);
    }

    EulerTriples angles(EulerOrder order, AngleUnit unit) {
        if (kind == null) {
            return EulerTriples.allocate(Samples.SIZE, order, unit);
        }
        return spread && !order.repeatsAxis()
                ? EulerTriples.wrapXyz(memory(3), order, unit)
                : EulerTriples.wrap(memory(3), order, unit);
    }

    private Memory memory(int span) {
        int length = Samples.SIZE * (span + 3);
        return spread ? numbers(length + 9).slice(5, length).field(2, span + 3) : numbers(Samples.SIZE * span);
    }

    private Memory numbers(int count) {
        return switch (kind) {
            case DOUBLES -> Memory.of(new double[count]);
            case FLOATS -> Memory.of(new float[count]);
            case DOUBLE_BUFFER -> Memory.of(bytes(Double.BYTES * count).asDoubleBuffer());
            case FLOAT_BUFFER -> Memory.of(bytes(Float.BYTES * count).asFloatBuffer());
        };
    }

    private ByteBuffer bytes(int count) {
        return spread
                ? ByteBuffer.allocate(count)
                : ByteBuffer.allocateDirect(count).order(ByteOrder.nativeOrder());
    }
}
