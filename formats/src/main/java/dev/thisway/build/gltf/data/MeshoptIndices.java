package dev.thisway.build.gltf.data;

import java.nio.ByteBuffer;

/** Meshopt's two codings of indices: triangles by recent edges and vertices, and any sequence by differences. */
final class MeshoptIndices {
    private static final int RECENT = 16;
    private static final int SPELLED_OUT = 15;

    private final ByteBuffer from;
    private final ByteBuffer into;
    private final int stride;
    private final int[] edgeStarts = new int[RECENT];
    private final int[] edgeEnds = new int[RECENT];
    private final int[] vertices = new int[RECENT];
    private int edgeCount;
    private int vertexCount;
    private int next;
    private int last;

    MeshoptIndices(ByteBuffer from, ByteBuffer into, int stride) {
        this.from = from;
        this.into = into;
        this.stride = stride;
    }

    void decodeSequence(int count) {
        Meshopt.require(from.get() == (byte) 0xD1);
        from.limit(from.limit() - 4);
        int[] baselines = new int[2];
        for (int i = 0; i < count; i++) {
            int value = varint();
            baselines[value & 1] += Meshopt.unzigzag(value >>> 1);
            emit(baselines[value & 1]);
        }
    }

    void decodeTriangles(int count) {
        Meshopt.require(from.get() == (byte) 0xE1);
        byte[] table = new byte[RECENT];
        from.get(from.limit() - RECENT, table).limit(from.limit() - RECENT).position(1 + count);
        for (int i = 0; i < count; i++) {
            int code = Byte.toUnsignedInt(from.get(1 + i));
            if (code < 0xF0) {
                onEdge(code >> 4, code & 15);
            } else if (code < 0xFE) {
                apart(false, Byte.toUnsignedInt(table[code & 15]));
            } else {
                int others = Byte.toUnsignedInt(from.get());
                next = others == 0 ? 0 : next;
                apart(code == 0xFF, others);
            }
        }
    }

    private void onEdge(int age, int third) {
        int a = edgeStarts[(edgeCount - 1 - age) & 15];
        int b = edgeEnds[(edgeCount - 1 - age) & 15];
        int c;
        if (third > 0 && third < 13) {
            c = vertices[(vertexCount - 1 - third) & 15];
        } else {
            c = switch (third) {
                case 0 -> next++;
                case 13 -> --last;
                case 14 -> ++last;
                default -> spelledOut();
            };
            remember(c);
        }
        finish(a, b, c);
    }

    private void apart(boolean isFirstSpelledOut, int others) {
        int a = isFirstSpelledOut ? spelledOut() : next++;
        int b = vertex(others >> 4);
        int c = vertex(others & 15);
        remember(a);
        if ((others >> 4) % SPELLED_OUT == 0) {
            remember(b);
        }
        if ((others & 15) % SPELLED_OUT == 0) {
            remember(c);
        }
        remember(b, a);
        finish(a, b, c);
    }

    private int vertex(int code) {
        return switch (code) {
            case 0 -> next++;
            case SPELLED_OUT -> spelledOut();
            default -> vertices[(vertexCount - code) & 15];
        };
    }

    private void finish(int a, int b, int c) {
        remember(c, b);
        remember(a, c);
        emit(a);
        emit(b);
        emit(c);
    }

    private void remember(int vertex) {
        vertices[vertexCount++ & 15] = vertex;
    }

    private void remember(int start, int end) {
        edgeStarts[edgeCount & 15] = start;
        edgeEnds[edgeCount++ & 15] = end;
    }

    private int spelledOut() {
        last += Meshopt.unzigzag(varint());
        return last;
    }

    private int varint() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            byte group = from.get();
            value |= (group & 0x7F) << shift;
            if (group >= 0) {
                break;
            }
        }
        return value;
    }

    private void emit(int index) {
        if (stride == Short.BYTES) {
            into.putShort((short) index);
        } else {
            into.putInt(index);
        }
    }
}
