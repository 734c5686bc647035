package dev.thisway.cube;

/** The one loop of {@link GridTurn} that Java needs spelled out for each primitive type. */
abstract class Elements<A> {
    static final Elements<byte[]> BYTES = new Elements<>() {
        @Override
        byte[] newArray(int length) {
            return new byte[length];
        }

        @Override
        void gather(byte[] source, int from, int step, byte[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from + i * step];
            }
        }
    };

    static final Elements<short[]> SHORTS = new Elements<>() {
        @Override
        short[] newArray(int length) {
            return new short[length];
        }

        @Override
        void gather(short[] source, int from, int step, short[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from + i * step];
            }
        }
    };

    static final Elements<int[]> INTS = new Elements<>() {
        @Override
        int[] newArray(int length) {
            return new int[length];
        }

        @Override
        void gather(int[] source, int from, int step, int[] target, int to, int count) {
            for (int i = 0; i < count; i++) {
                target[to + i] = source[from + i * step];
            }
        }
    };

    abstract A newArray(int length);

    /** Copies elements that lie {@code step} apart to consecutive places. */
    abstract void gather(A source, int from, int step, A target, int to, int count);
}
