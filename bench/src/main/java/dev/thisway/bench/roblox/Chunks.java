package dev.thisway.bench.roblox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import net.jpountz.lz4.LZ4Factory;

/** Writes the LZ4 chunks of a binary place. */
final class Chunks {
    private final OutputStream out;
    private final ByteBuffer body;

    Chunks(OutputStream out, int classes, int instances) throws IOException {
        this.out = out;
        this.body = ByteBuffer.allocate(64 * instances + (1 << 22)).order(ByteOrder.LITTLE_ENDIAN);
        body.put("<roblox!\u0089\u00FF\r\n\u001A\n\0\0".getBytes(ISO_8859_1));
        body.putInt(classes).putInt(instances).putLong(0);
        out.write(take());
    }

    void instances(int id, String className, int[] referents) throws IOException {
        string(body.putInt(id), className);
        body.put((byte) 0).putInt(referents.length);
        steps(referents);
        flush("INST");
    }

    void property(int id, String name, int type, Consumer<ByteBuffer> values) throws IOException {
        string(body.putInt(id), name);
        values.accept(body.put((byte) type));
        flush("PROP");
    }

    void finish(int[] children, int[] parents) throws IOException {
        body.put((byte) 0).putInt(children.length);
        steps(children);
        steps(parents);
        flush("PRNT");
        body.put("END\0".getBytes(ISO_8859_1)).putInt(0).putInt(9).putInt(0).put("</roblox>".getBytes(ISO_8859_1));
        out.write(take());
    }

    static void string(ByteBuffer body, String text) {
        body.putInt(text.length()).put(text.getBytes(ISO_8859_1));
    }

    static void interleave(ByteBuffer body, int[] words) {
        for (int i = 0; i < Integer.BYTES * words.length; i++) {
            body.put((byte) (words[i % words.length] >> (24 - 8 * (i / words.length))));
        }
    }

    private void steps(int[] referents) {
        int[] zigzags = new int[referents.length];
        for (int i = 0; i < referents.length; i++) {
            int step = referents[i] - (i == 0 ? 0 : referents[i - 1]);
            zigzags[i] = (step << 1) ^ (step >> 31);
        }
        interleave(body, zigzags);
    }

    private void flush(String tag) throws IOException {
        byte[] plain = take();
        byte[] packed = LZ4Factory.safeInstance().fastCompressor().compress(plain);
        body.put(tag.getBytes(ISO_8859_1))
                .putInt(packed.length)
                .putInt(plain.length)
                .putInt(0);
        out.write(take());
        out.write(packed);
    }

    private byte[] take() {
        byte[] bytes = new byte[body.position()];
        body.get(0, bytes).clear();
        return bytes;
    }
}
