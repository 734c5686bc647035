package dev.thisway.cube;

/**
 * The two loops of {@link GridTurn} that Java needs spelled out for each primitive type. Their steps are constants,
 * which lets the compiler drop the bounds checks.
 */
abstract class Elements<A> {
    /** A tile's edge. A tile of the widest element stays in a level 2 cache. */
    static final int TILE = 256;

    /** Padded, because rows that lie a power of two apart would share a few cache sets. */
    static final int TILE_ROW = TILE + 8;

    static final Elements<byte[]> BYTES = new Elements<>() {
        @Override
        byte[] newArray(int length) {
            return new byte[length];
        }

        @Override
        void copyBackwards(byte[] source, int from, byte[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from - i];
            }
        }

        @Override
        void copyColumn(byte[] tile, int column, byte[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = tile[column + i * TILE_ROW];
            }
        }
    };

    static final Elements<short[]> SHORTS = new Elements<>() {
        @Override
        short[] newArray(int length) {
            return new short[length];
        }

        @Override
        void copyBackwards(short[] source, int from, short[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from - i];
            }
        }

        @Override
        void copyColumn(short[] tile, int column, short[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = tile[column + i * TILE_ROW];
            }
        }
    };

    static final Elements<int[]> INTS = new Elements<>() {
        @Override
        int[] newArray(int length) {
            return new int[length];
        }

        @Override
        void copyBackwards(int[] source, int from, int[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from - i];
            }
        }

        @Override
        void copyColumn(int[] tile, int column, int[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = tile[column + i * TILE_ROW];
            }
        }
    };

    abstract A newArray(int length);

    abstract void copyBackwards(A source, int from, A target, int to, int count);

    abstract void copyColumn(A tile, int column, A target, int to, int count);
}
