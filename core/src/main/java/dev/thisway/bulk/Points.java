package dev.thisway.bulk;

import dev.thisway.engine.Conversion;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.List;

/** Points or directions. Like a {@link Vec3}, an element may hold any numbers. */
public final class Points extends Batch<Vec3> {
    Points(Storage storage) {
        super(storage);
    }

    /** Returns points at the origin. */
    public static Points allocate(int size) {
        return new Points(new Tiles(size, 0, 0, 0));
    }

    /** Returns a copy of the list. */
    public static Points of(List<Vec3> points) {
        return fill(allocate(points.size()), points);
    }

    /** Returns a view of memory that holds x, y and z for each point. */
    public static Points wrap(Memory memory) {
        return new Points(memory.holding("points", 3, 0, 1, 2));
    }

    /** Copies the elements, as between wrapped memory and an allocated batch. */
    public Points copyTo(Points result) {
        return new Call(Kernel.COPY_VECTOR, this).into(result);
    }

    /** Takes every point from one frame's own space to the world's, as {@link Frame#pointToWorld} does. */
    public Points toWorld(Frame frame, Points result) {
        return new Call(Kernel.TO_WORLD_OF_ONE, this)
                .sharing(Components.of(frame))
                .into(result);
    }

    /** Takes each point from its own frame's space to the world's. */
    public Points toWorld(Frames frames, Points result) {
        return new Call(Kernel.TO_WORLD, this, frames.matrices(), frames.positions()).into(result);
    }

    /** Takes every point from the world's space to one frame's own, as {@link Frame#pointToLocal} does. */
    public Points toLocal(Frame frame, Points result) {
        return new Call(Kernel.TO_LOCAL_OF_ONE, this)
                .sharing(Components.of(frame))
                .into(result);
    }

    /** Takes each point from the world's space to its own frame's. */
    public Points toLocal(Frames frames, Points result) {
        return new Call(Kernel.TO_LOCAL, this, frames.matrices(), frames.positions()).into(result);
    }

    /** Turns every point or direction about the origin. */
    public Points turn(Rotation rotation, Points result) {
        return toWorld(Frame.of(Vec3.ZERO, rotation), result);
    }

    /** Turns each point or direction by its own rotation, as {@link Rotation#apply} does. */
    public Points turn(Rotations rotations, Points result) {
        return new Call(Kernel.TURN_BY_ROTATION, this, rotations).into(result);
    }

    /** Turns each point or direction by its own matrix. For directions in frames, pass {@link Frames#matrices}. */
    public Points turn(Matrices matrices, Points result) {
        return new Call(Kernel.TURN_BY_MATRIX, this, matrices).into(result);
    }

    /** Converts axes and unit, as {@link Conversion#convertPosition} does. */
    public Points convertPositions(Conversion conversion, Points result) {
        Matrix3 axes = Matrix3.from(conversion.changeOfAxes());
        // Dividing takes three times as long, and decides only the last bit of a double.
        if (conversion.lengthDenominator() == 1 || result.holdsFloats()) {
            return scale(axes.times(conversion.lengthFactor()), result);
        }
        return new Call(Kernel.CONVERT_VECTOR, this)
                .sharing(Components.forPositions(conversion))
                .into(result);
    }

    /** Converts the axes only, as {@link Conversion#convertDirection} does. */
    public Points convertDirections(Conversion conversion, Points result) {
        return scale(Matrix3.from(conversion.changeOfAxes()), result);
    }

    private Points scale(Matrix3 scaledAxes, Points result) {
        return new Call(Kernel.SCALE_VECTOR, this)
                .sharing(scaledAxes.toRowMajor())
                .into(result);
    }

    private boolean holdsFloats() {
        return storage() instanceof Interleaved wrapped && wrapped.kind().holdsFloats();
    }

    @Override
    Vec3 read(int index) {
        return new Vec3(number(index, 0), number(index, 1), number(index, 2));
    }

    @Override
    void write(int index, Vec3 point) {
        put(index, Components.of(point));
    }
}
