package dev.thisway.bulk;

import dev.thisway.engine.Conversion;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import java.util.List;

/**
 * Rotations, as quaternions. An allocated batch keeps their length at 1, however often it is composed.
 *
 * <p>A wrapped quaternion may have any length from 1e-100 to 1e100, and zero counts as NaN. Copies, products, inverses
 * and conversions that stay in wrapped memory may keep that length; {@link #normalize} takes it out.
 */
public final class Rotations extends Batch<Rotation> {
    /** As for a single {@link Rotation}: counting products is free, and measuring the length is not. */
    private static final int PRODUCTS_BETWEEN_REPAIRS = 4;

    /** Stands for a length that may be off by more than products would make it. */
    static final int ROUGH = PRODUCTS_BETWEEN_REPAIRS + 1;

    private int productsSinceRepair;

    private Rotations(Storage storage) {
        super(storage);
    }

    /** Returns identities. */
    public static Rotations allocate(int size) {
        return new Rotations(new Tiles(size, Components.of(Rotation.IDENTITY)));
    }

    /** Returns a copy of the list. */
    public static Rotations of(List<Rotation> rotations) {
        return fill(allocate(rotations.size()), rotations);
    }

    /** Returns a view of quaternions with the scalar last. */
    public static Rotations wrapXyzw(Memory memory) {
        return new Rotations(memory.holding("quaternions", 4, 0, 1, 2, 3));
    }

    /** Returns a view of quaternions with the scalar first. */
    public static Rotations wrapWxyz(Memory memory) {
        return new Rotations(memory.holding("quaternions", 4, 1, 2, 3, 0));
    }

    /** Copies the elements, as between wrapped memory and an allocated batch. */
    public Rotations copyTo(Rotations result) {
        return result.take(new Call(Kernel.COPY_ROTATION, this), productsSinceRepair);
    }

    /** Gives each rotation followed by its counterpart in {@code next}, as {@link Rotation#then} does. */
    public Rotations then(Rotations next, Rotations result) {
        return result.take(new Call(Kernel.ROTATION_THEN, this, next), productsWith(next));
    }

    /** Gives each rotation followed by {@code next}: a turn about the world's axes. */
    public Rotations then(Rotation next, Rotations result) {
        return timesOne(Kernel.ROTATION_THEN_ONE, next, result);
    }

    /** Gives {@code first} followed by each rotation: a turn about each body's own axes. */
    public Rotations after(Rotation first, Rotations result) {
        return timesOne(Kernel.ROTATION_AFTER_ONE, first, result);
    }

    /** Gives the rotations that undo these. */
    public Rotations inverse(Rotations result) {
        return result.take(new Call(Kernel.ROTATION_INVERSE, this), productsSinceRepair);
    }

    /** Gives each rotation's {@link Rotation#slerp} towards its counterpart in {@code end}, all by one fraction. */
    public Rotations slerp(Rotations end, double fraction, Rotations result) {
        Call call = new Call(Kernel.SLERP_BY_ONE, this, end).sharing(fraction);
        return result.takeSlerp(call, productsWith(end), Fractions.extrapolates(fraction));
    }

    /** As {@link #slerp(Rotations, double, Rotations)}, with a fraction for each element. All are checked first. */
    public Rotations slerp(Rotations end, double[] fractions, Rotations result) {
        Fractions each = new Fractions(fractions);
        return result.takeSlerp(new Call(Kernel.SLERP, this, end, each), productsWith(end), each.anyExtrapolates());
    }

    /** Gives the matrices. To fill frames, pass {@link Frames#matrices}. */
    public Matrices toMatrices(Matrices result) {
        return result.take(new Call(Kernel.TO_MATRIX, this), 0);
    }

    /** Gives the angles of {@link Rotation#toEuler}, in the order and unit of {@code result}. */
    public EulerTriples toEuler(EulerTriples result) {
        return new Call(Kernel.TO_EULER, this)
                .in(result.order())
                .sharing(result.unitsPerRadian())
                .into(result);
    }

    /** Gives the rotations in another engine's axes, as {@link Conversion#convert(Rotation)} does. */
    public Rotations convert(Conversion conversion, Rotations result) {
        Matrix3 axes = Matrix3.from(conversion.changeOfAxes());
        // An axis of rotation changes sides under a mirror.
        Call call = new Call(Kernel.CONVERT_ROTATION, this)
                .sharing(axes.times(axes.determinant()).toRowMajor());
        result.take(call, productsSinceRepair);
        return conversion.isForCameras() ? result.after(conversion.convert(Rotation.IDENTITY), result) : result;
    }

    /** Gives the same rotations as quaternions of length 1. Only wrapped memory ever needs it. */
    public Rotations normalize(Rotations result) {
        return result.take(new Call(Kernel.NORMALIZE, this), 0);
    }

    private Rotations timesOne(Kernel kernel, Rotation one, Rotations result) {
        return result.take(new Call(kernel, this).sharing(Components.of(one)), productsSinceRepair + 1);
    }

    private int productsWith(Rotations other) {
        return productsSinceRepair + other.productsSinceRepair + 1;
    }

    /** Beyond the ends of the arc, the error of the length grows with the fraction. */
    private Rotations takeSlerp(Call call, int products, boolean extrapolates) {
        take(call, extrapolates ? 0 : products);
        return extrapolates ? normalize(this) : this;
    }

    /** Becomes the result of a call, which has this many products behind it. */
    Rotations take(Call call, int products) {
        call.run(this);
        productsSinceRepair = isWrapped() ? 0 : products;
        return productsSinceRepair > PRODUCTS_BETWEEN_REPAIRS ? normalize(this) : this;
    }

    @Override
    void admit(double[][] columns, int count, Scratch scratch) {
        scratch.run(Kernel.NORMALIZE, new double[][][] {columns, columns}, Components.NONE, 0, count);
    }

    @Override
    Rotation read(int index) {
        return Rotation.ofXyzw(number(index, 0), number(index, 1), number(index, 2), number(index, 3));
    }

    @Override
    void write(int index, Rotation rotation) {
        put(index, Components.of(rotation));
    }
}
