package dev.thisway.build.gltf.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Meshopt's coding of elements: blocks of differences from the element before, one byte of the element at a time. */
final class MeshoptVertices {
    private static final int GROUP = 16;

    /** The bits for each difference that a group's two header bits choose from: in version 0, and by control in 1. */
    private static final int[] OLD_BITS = {0, 2, 4, 8};

    private static final int[][] BITS = {{0, 1, 2, 4}, {1, 2, 4, 8}};
    private static final int ALL_ZERO = 2;
    private static final int UNCODED = 3;

    private MeshoptVertices() {}

    static void decode(ByteBuffer from, byte[] into, int stride, int count) {
        int version = Byte.toUnsignedInt(from.get()) - 0xA0;
        Meshopt.require(version == 0 || version == 1);
        byte[] baseline = new byte[stride];
        byte[] modes = new byte[stride / 4];
        int tail = stride + version * modes.length;
        from.get(from.limit() - tail, baseline).get(from.limit() - tail + stride, modes, 0, version * modes.length);
        from.limit(from.limit() - Math.max(tail, version == 0 ? 32 : 24));

        int mostInBlock = Math.min((8192 / stride) & -GROUP, 256);
        byte[] controls = new byte[modes.length];
        byte[] differences = new byte[mostInBlock];
        for (int first = 0; first < count; first += mostInBlock) {
            int elements = Math.min(mostInBlock, count - first);
            from.get(controls, 0, version * controls.length);
            for (int lane = 0; lane < stride; lane++) {
                int control = twoBits(controls, lane);
                if (control == ALL_ZERO) {
                    continue;
                } else if (control == UNCODED) {
                    from.get(differences, 0, elements);
                } else {
                    readGroups(from, version == 0 ? OLD_BITS : BITS[control], differences, elements);
                }
                for (int i = 0; i < elements; i++) {
                    into[(first + i) * stride + lane] = differences[i];
                }
            }
        }
        addUp(ByteBuffer.wrap(into), ByteBuffer.wrap(baseline), modes);
    }

    private static int twoBits(byte[] packed, int index) {
        return (packed[index / 4] >> (2 * (index % 4))) & 3;
    }

    private static void readGroups(ByteBuffer from, int[] choices, byte[] into, int elements) {
        int groups = (elements + GROUP - 1) / GROUP;
        byte[] headers = new byte[(groups + 3) / 4];
        from.get(headers);
        byte[] packed = new byte[GROUP];
        for (int group = 0; group < groups; group++) {
            int bits = choices[twoBits(headers, group)];
            int largest = (1 << bits) - 1;
            from.get(packed, 0, GROUP * bits / Byte.SIZE);
            for (int i = 0; i < GROUP; i++) {
                // Single bits are packed from the low end of a byte, and wider fields from the high end.
                int within = i * bits % Byte.SIZE;
                int value =
                        (packed[i * bits / Byte.SIZE] >> (bits == 1 ? within : Byte.SIZE - bits - within)) & largest;
                boolean followsWhole = value == largest && bits != 0 && bits != Byte.SIZE;
                into[group * GROUP + i] = followsWhole ? from.get() : (byte) value;
            }
        }
    }

    /** Turns the differences into values, four bytes at a time. */
    private static void addUp(ByteBuffer data, ByteBuffer baseline, byte[] modes) {
        data.order(ByteOrder.LITTLE_ENDIAN);
        baseline.order(ByteOrder.LITTLE_ENDIAN);
        for (int channel = 0; channel < modes.length; channel++) {
            int mode = Byte.toUnsignedInt(modes[channel]);
            Meshopt.require(mode < 2 || (mode & 15) == 2);
            int word = baseline.getInt(4 * channel);
            for (int at = 4 * channel; at < data.limit(); at += baseline.limit()) {
                int difference = data.getInt(at);
                word = mode < 2
                        ? addFields(word, difference, Byte.SIZE << mode)
                        : word ^ Integer.rotateRight(difference, mode >> 4);
                data.putInt(at, word);
            }
        }
    }

    private static int addFields(int word, int differences, int bits) {
        int mask = (1 << bits) - 1;
        int sum = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += bits) {
            sum |= (((word >>> shift) + Meshopt.unzigzag((differences >>> shift) & mask)) & mask) << shift;
        }
        return sum;
    }
}
