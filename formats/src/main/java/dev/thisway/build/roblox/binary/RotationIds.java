package dev.thisway.build.roblox.binary;

import dev.thisway.roblox.RotationId;
import dev.thisway.space.Matrix3;
import java.util.Arrays;

/** The matrices behind the rotation ids, as the words of nine floats. */
final class RotationIds {
    /** The id which says that the matrix itself follows. */
    static final int IN_FULL = 0;

    static final int WORDS = 9;

    private static final int[][] MATRICES = new int[256][0];
    private static final byte[] IDS = new byte[64];

    static {
        for (RotationId id : RotationId.all()) {
            double[] numbers = Matrix3.from(id.toOrientation()).toRowMajor();
            int[] words = new int[WORDS];
            for (int i = 0; i < WORDS; i++) {
                words[i] = Float.floatToRawIntBits((float) numbers[i]);
            }
            MATRICES[id.value()] = words;
            IDS[key(words)] = (byte) id.value();
        }
    }

    private RotationIds() {}

    /** Returns a matrix by rows, or no words if there is no such id. */
    static int[] matrixOf(int id) {
        return MATRICES[id];
    }

    /** Returns the id whose matrix this is to the bit, or {@link #IN_FULL}. One that is merely close is not rounded. */
    static int idOf(int[] matrix) {
        int id = IDS[key(matrix)];
        return Arrays.equals(MATRICES[id], matrix) ? id : IN_FULL;
    }

    /** Tells the 24 apart by the first two rows: three bits each for the column that is not zero and its sign. */
    private static int key(int[] matrix) {
        int key = 0;
        for (int i = 0; i < 6; i++) {
            if (matrix[i] != 0) {
                key |= (i % 3 * 2 + (matrix[i] >>> 31)) << (i / 3 * 3);
            }
        }
        return key;
    }
}
