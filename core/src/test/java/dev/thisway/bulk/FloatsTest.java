package dev.thisway.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.engine.Engine;
import dev.thisway.space.Frame;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The loops for floats read ahead and fuse more, and must still give the result for doubles, rounded once. */
class FloatsTest {
    /** Whole elements of every layout, which cross into a second tile. */
    private static final int NUMBERS = 48 * (Tiles.LENGTH / 3 + 1);

    private static final Frame FRAME = Samples.frames(1).get(Samples.SIZE - 1);

    /** Each works in place on its first argument. */
    static Stream<BiConsumer<Memory, Memory>> operations() {
        return Stream.of(
                (a, b) -> Points.wrap(a).toWorld(FRAME, Points.wrap(a)),
                (a, b) -> Points.wrap(a).convertPositions(Engine.UNREAL.to(Engine.GODOT), Points.wrap(a)),
                (a, b) -> Points.wrap(a.field(1, 4)).turn(Rotations.wrapXyzw(b), Points.wrap(a.field(1, 4))),
                (a, b) -> Rotations.wrapXyzw(a).then(Rotations.wrapXyzw(b), Rotations.wrapXyzw(a)),
                (a, b) ->
                        Rotations.wrapWxyz(b.field(8, 12)).toMatrices(frames(a).matrices()),
                (a, b) -> Rotations.wrapXyzw(a).normalize(Rotations.wrapXyzw(a)),
                (a, b) -> square(a).inverse(square(a)),
                (a, b) -> frames(a).inverse(frames(a)),
                (a, b) -> frames(a).then(frames(b), frames(a)));
    }

    private static Frames frames(Memory memory) {
        return Frames.wrap(memory, MatrixLayout.COLUMNS_3X4);
    }

    private static Frames square(Memory memory) {
        return Frames.wrap(memory, MatrixLayout.COLUMNS_4X4);
    }

    @ParameterizedTest
    @MethodSource("operations")
    void giveTheResultOfDoublesRoundedOnce(BiConsumer<Memory, Memory> operation) {
        double[] doubles = numbers(1);
        operation.accept(Memory.of(doubles), Memory.of(numbers(2)));
        UnaryOperator<FloatBuffer> direct = heap ->
                ByteBuffer.allocateDirect(Float.BYTES * NUMBERS).asFloatBuffer().put(0, heap.array());
        Stream.of(UnaryOperator.<FloatBuffer>identity(), direct).forEach(place -> {
            FloatBuffer floats = place.apply(rounded(numbers(1)));
            operation.accept(Memory.of(floats), Memory.of(place.apply(rounded(numbers(2)))));
            assertThat(floats.mismatch(rounded(doubles))).isEqualTo(-1);
        });
    }

    private static double[] numbers(int seed) {
        return new Random(seed)
                .doubles(NUMBERS, -2, 2)
                .map(number -> (float) number)
                .toArray();
    }

    private static FloatBuffer rounded(double[] numbers) {
        FloatBuffer floats = FloatBuffer.allocate(numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            floats.put(i, (float) numbers[i]);
        }
        return floats;
    }
}
