package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.Damage;
import dev.thisway.build.gltf.json.JsonObject;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes a view that meshopt compressed, as the extensions' specification describes. No Java library does. */
final class Meshopt {
    private static final int MOST_STRIDE = 256;

    private Meshopt() {}

    static void decode(JsonObject coded, ByteBuffer from, byte[] into) {
        int stride = coded.whole("byteStride");
        int count = coded.whole("count");
        String mode = coded.text("mode");
        boolean isVertices = mode.equals("ATTRIBUTES");
        if (isVertices ? stride == 0 || stride % 4 != 0 || stride > MOST_STRIDE : stride != 2 && stride != 4) {
            throw coded.damage("byteStride", "meshopt has no such stride in that mode");
        }
        ByteBuffer out = ByteBuffer.wrap(into).order(ByteOrder.LITTLE_ENDIAN);
        try {
            switch (mode) {
                case "ATTRIBUTES" -> MeshoptVertices.decode(from, into, stride, count);
                case "TRIANGLES" -> new MeshoptIndices(from, out, stride).decodeTriangles(count / 3);
                case "INDICES" -> new MeshoptIndices(from, out, stride).decodeSequence(count);
                default -> throw coded.damage("mode", "expected ATTRIBUTES, TRIANGLES or INDICES");
            }
            require(!from.hasRemaining());
            unfilter(coded, out, stride);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new Damage(coded.pointer() + ": its compressed data is cut or damaged");
        }
    }

    static void require(boolean isSound) {
        if (!isSound) {
            throw new IllegalArgumentException();
        }
    }

    static int unzigzag(int value) {
        return (value >>> 1) ^ -(value & 1);
    }

    /** Colours are never changed, so their filter is never needed. */
    private static void unfilter(JsonObject coded, ByteBuffer data, int stride) {
        switch (coded.text("filter")) {
            case "", "NONE" -> {}
            case "OCTAHEDRAL" -> {
                require(stride == 4 || stride == 8);
                for (int at = 0; at < data.limit(); at += stride) {
                    unfoldOctahedron(data, at, stride == 4 ? NumberType.BYTE : NumberType.SHORT);
                }
            }
            case "QUATERNION" -> {
                require(stride == 8);
                for (int at = 0; at < data.limit(); at += stride) {
                    completeQuaternion(data, at);
                }
            }
            case "EXPONENTIAL" -> {
                for (int at = 0; at < data.limit(); at += Float.BYTES) {
                    int word = data.getInt(at);
                    data.putFloat(at, Math.scalb((float) (word << 8 >> 8), word >> 24));
                }
            }
            default -> throw coded.damage("filter", "expected NONE, OCTAHEDRAL, QUATERNION or EXPONENTIAL");
        }
    }

    private static void unfoldOctahedron(ByteBuffer data, int at, NumberType type) {
        double one = type.get(data, at + 2 * type.bytes);
        double x = type.get(data, at) / one;
        double y = type.get(data, at + type.bytes) / one;
        double z = 1 - Math.abs(x) - Math.abs(y);
        double fold = Math.min(z, 0);
        double[] vector = {x - Math.copySign(fold, x), y - Math.copySign(fold, y), z};
        double length = Math.sqrt(vector[0] * vector[0] + vector[1] * vector[1] + z * z);
        for (int i = 0; i < vector.length; i++) {
            type.put(data, at + i * type.bytes, Math.rint(vector[i] / length * type.highest));
        }
    }

    /** The largest component is left out. The last number says which that is, and what stands for 1. */
    private static void completeQuaternion(ByteBuffer data, int at) {
        int last = data.getShort(at + 6);
        double scale = Math.sqrt(0.5) / (last | 3);
        double x = data.getShort(at) * scale;
        double y = data.getShort(at + 2) * scale;
        double z = data.getShort(at + 4) * scale;
        double[] fromLargest = {Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z)), x, y, z};
        for (int i = 0; i < fromLargest.length; i++) {
            NumberType.SHORT.put(data, at + 2 * ((last + i) & 3), Math.rint(fromLargest[i] * Short.MAX_VALUE));
        }
    }
}
