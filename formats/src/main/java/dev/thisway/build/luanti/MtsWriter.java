package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.MtsFormat.CHUNK;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.ParallelDeflater;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.cube.Size;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a schematic of version 4. */
final class MtsWriter {
    private static final int MOST_IN_TWO_BYTES = 0xFFFF;

    private final Blocks<Node> nodes;
    private final MtsSideData sideData;
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final short[] idOfState;
    private final byte[] param2OfState;

    private MtsWriter(Blocks<Node> nodes, MtsSideData sideData) {
        this.nodes = nodes;
        this.sideData = sideData;
        idOfState = new short[nodes.palette().size()];
        param2OfState = new byte[idOfState.length];
        for (int state = 0; state < idOfState.length; state++) {
            Node node = nodes.palette().get(state);
            Integer id = names.putIfAbsent(node.name(), names.size());
            idOfState[state] = (short) (id == null ? names.size() - 1 : id);
            param2OfState[state] = (byte) node.param2();
        }
    }

    static OutputFiles encode(Blocks<Node> nodes, MtsSideData sideData, Path target) throws BadInputException {
        MtsWriter writer = new MtsWriter(nodes, sideData);
        int longest = writer.names.size();
        for (String name : writer.names.keySet()) {
            longest = Math.max(longest, name.length());
        }
        if (longest > MOST_IN_TWO_BYTES) {
            throw new BadInputException(target, "a schematic holds at most 65535 names, of at most 65535 bytes");
        }
        return OutputFiles.of(target, writer::write);
    }

    private void write(OutputStream out) throws IOException {
        Size size = nodes.layout().bounds().size();
        DataOutputStream header = new DataOutputStream(out);
        header.writeInt(MtsFormat.SIGNATURE);
        header.writeShort(MtsFormat.VERSION);
        header.writeShort(size.x());
        header.writeShort(size.y());
        header.writeShort(size.z());
        header.write(sideData.layers);
        header.writeShort(names.size());
        for (String name : names.keySet()) {
            header.writeShort(name.length());
            header.write(name.getBytes(ISO_8859_1));
        }
        try (OutputStream body = ParallelDeflater.zlib(out)) {
            writeIds(body);
            body.write(sideData.chances);
            writeParam2(body);
        }
    }

    private void writeIds(OutputStream body) throws IOException {
        int total = nodes.layout().cellCount();
        short[] ids = new short[Math.min(total, CHUNK)];
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * ids.length);
        for (int at = 0; at < total; at += CHUNK) {
            int count = Math.min(total - at, CHUNK);
            nodes.lookUp(idOfState, at, count, ids);
            bytes.asShortBuffer().put(ids, 0, count);
            body.write(bytes.array(), 0, Short.BYTES * count);
        }
    }

    private void writeParam2(OutputStream body) throws IOException {
        int total = nodes.layout().cellCount();
        byte[] param2 = new byte[Math.min(total, CHUNK)];
        for (int at = 0; at < total; at += CHUNK) {
            int count = Math.min(total - at, CHUNK);
            nodes.lookUp(param2OfState, at, count, param2);
            body.write(param2, 0, count);
        }
    }
}
