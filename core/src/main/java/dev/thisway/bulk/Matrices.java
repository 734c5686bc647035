package dev.thisway.bulk;

import dev.thisway.engine.Conversion;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.Arrays;

/**
 * Rotation matrices, for column vectors. An allocated batch keeps them orthonormal, however often it is composed.
 *
 * <p>Wrapped matrices are multiplied and transposed as they stand. They are checked where they are read as rotations:
 * by {@link #get}, {@link #toRotations} and {@link #repair}, and when a result from them enters an allocated batch.
 * There rounding of up to 2e-4 is accepted, and a matrix that mirrors, scales or shears counts as NaN.
 */
public final class Matrices extends Batch<Matrix3> {
    /** As for a single {@link Frame}. */
    private static final int PRODUCTS_BETWEEN_REPAIRS = 24;

    private static final double[][][] BOTTOM_ROW = bottomRow();

    private final Interleaved[] bottomRow;
    private int productsSinceRepair;

    private Matrices(Storage storage, Interleaved[] bottomRow) {
        super(storage);
        this.bottomRow = bottomRow;
    }

    /** Returns identities. */
    public static Matrices allocate(int size) {
        return new Matrices(new Tiles(size, Matrix3.IDENTITY.toRowMajor()), new Interleaved[0]);
    }

    /** Returns a view of matrices. If the layout has positions, they are left alone. */
    public static Matrices wrap(Memory memory, MatrixLayout layout) {
        return new Matrices(layout.axesIn(memory), layout.bottomRowIn(memory));
    }

    /** Copies the elements, as between wrapped memory and an allocated batch. */
    public Matrices copyTo(Matrices result) {
        return result.take(new Call(Kernel.COPY_MATRIX, this), products());
    }

    /** Gives the quaternions. Rounding in a wrapped matrix carries over, unless {@link #repair} has taken it out. */
    public Rotations toRotations(Rotations result) {
        return isWrapped()
                ? result.take(new Call(Kernel.FROM_ANY_MATRIX, this), Rotations.ROUGH)
                : result.take(new Call(Kernel.FROM_MATRIX, this), productsSinceRepair);
    }

    /** Gives the matrices in another engine's axes. */
    public Matrices convert(Conversion conversion, Matrices result) {
        return result.take(
                new Call(Kernel.CONVERT_MATRIX, this).sharing(Components.forMatrices(conversion)), products());
    }

    /** Gives the nearest rotation matrices, as {@link Rotation#fromMatrix} does. Only wrapped memory ever needs it. */
    public Matrices repair(Matrices result) {
        return result.take(new Call(Kernel.REPAIR_MATRIX, this), 0);
    }

    /** Nothing is known of the caller's memory, so whatever is made from it is due for repair. */
    int products() {
        return isWrapped() ? PRODUCTS_BETWEEN_REPAIRS + 1 : productsSinceRepair;
    }

    /** Becomes the result of a call, which has this many products behind it. */
    Matrices take(Call call, int products) {
        call.run(this);
        return settle(products);
    }

    Matrices settle(int products) {
        productsSinceRepair = products;
        return !isWrapped() && products > PRODUCTS_BETWEEN_REPAIRS ? repair(this) : this;
    }

    @Override
    void complete(int from, int count) {
        for (int column = 0; column < bottomRow.length; column++) {
            bottomRow[column].write(from, BOTTOM_ROW[column], count);
        }
    }

    private static double[][][] bottomRow() {
        double[] zeros = new double[Tiles.LENGTH];
        double[] ones = new double[Tiles.LENGTH];
        Arrays.fill(ones, 1);
        return new double[][][] {{zeros}, {zeros}, {zeros}, {ones}};
    }

    @Override
    Matrix3 read(int index) {
        return clean(Matrix3.ofRows(row(index, 0), row(index, 3), row(index, 6)));
    }

    private Vec3 row(int index, int first) {
        return new Vec3(number(index, first), number(index, first + 1), number(index, first + 2));
    }

    @Override
    void write(int index, Matrix3 matrix) {
        put(index, clean(matrix).toRowMajor());
    }

    private static Matrix3 clean(Matrix3 matrix) {
        return Frame.fromMatrix(Vec3.ZERO, matrix).matrix();
    }
}
