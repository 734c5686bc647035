package dev.thisway.bulk;

import dev.thisway.engine.Conversion;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import java.util.List;

/**
 * Rigid frames: a batch of matrices and one of positions, which are not copied. {@link Matrices} says what holds for
 * wrapped memory.
 */
public record Frames(Matrices matrices, Points positions) {
    public Frames {
        if (matrices.size() != positions.size()) {
            throw new IllegalArgumentException(
                    "the batches must have the same size, got " + matrices + " and " + positions);
        }
    }

    /** Returns identities. */
    public static Frames allocate(int size) {
        return new Frames(Matrices.allocate(size), Points.allocate(size));
    }

    /** Returns a copy of the list. */
    public static Frames of(List<Frame> frames) {
        Frames copy = allocate(frames.size());
        Batch.fill(copy.matrices, frames.stream().map(Frame::matrix).toList());
        Batch.fill(copy.positions, frames.stream().map(Frame::position).toList());
        return copy;
    }

    /** Returns a view of matrices that have the position as their fourth column. */
    public static Frames wrap(Memory memory, MatrixLayout layout) {
        return new Frames(Matrices.wrap(memory, layout), new Points(layout.positionsIn(memory)));
    }

    /** Returns the number of frames. */
    public int size() {
        return matrices.size();
    }

    /** As {@link Batch#get}. */
    public Frame get(int index) {
        Matrix3 matrix = matrices.get(index);
        try {
            return Frame.fromMatrix(positions.get(index), matrix);
        } catch (IllegalArgumentException e) {
            throw positions.failure(index, e);
        }
    }

    /** Replaces one frame. */
    public void set(int index, Frame frame) {
        matrices.set(index, frame.matrix());
        positions.set(index, frame.position());
    }

    /** As {@link Batch#useAllCores}. */
    public void useAllCores() {
        matrices.useAllCores();
        positions.useAllCores();
    }

    /** Copies the elements, as between wrapped memory and an allocated batch. */
    public Frames copyTo(Frames result) {
        return result.take(new Call(Kernel.COPY_FRAME, matrices, positions), matrices.products());
    }

    /** Gives each frame followed by its counterpart in {@code next}, as {@link Frame#then} does. */
    public Frames then(Frames next, Frames result) {
        Call call = new Call(Kernel.FRAME_THEN, matrices, positions, next.matrices, next.positions);
        return result.take(call, matrices.products() + next.matrices.products() + 1);
    }

    /** Gives each frame followed by {@code next}, such as children followed by their parent. */
    public Frames then(Frame next, Frames result) {
        return timesOne(Kernel.FRAME_THEN_ONE, next, result);
    }

    /** Gives {@code first} followed by each frame: the same offset in each body's own space. */
    public Frames after(Frame first, Frames result) {
        return timesOne(Kernel.FRAME_AFTER_ONE, first, result);
    }

    /** Gives the frames that undo these, as {@link Frame#inverse} does. */
    public Frames inverse(Frames result) {
        return result.take(new Call(Kernel.FRAME_INVERSE, matrices, positions), matrices.products());
    }

    /** Gives the frames in another engine's axes and unit, as {@link Conversion#convert(Frame)} does. */
    public Frames convert(Conversion conversion, Frames result) {
        Call call = new Call(Kernel.CONVERT_FRAME, matrices, positions).sharing(Components.forFrames(conversion));
        return result.take(call, matrices.products());
    }

    private Frames timesOne(Kernel kernel, Frame one, Frames result) {
        return result.take(new Call(kernel, matrices, positions).sharing(Components.of(one)), matrices.products() + 1);
    }

    private Frames take(Call call, int products) {
        call.run(matrices, positions);
        matrices.settle(products);
        return this;
    }
}
