package dev.thisway.build.luanti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.luanti.lua.LuaTable;
import dev.thisway.build.luanti.lua.LuaWriter;
import dev.thisway.cube.Cell;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes a WorldEdit file of version 5. Nothing is shared through a preamble: with one, a large file passes LuaJIT's
 * limit on constants and loads empty.
 */
final class WorldEditWriter {
    private static final byte[] FIRST_X = bytes("{x=");
    private static final byte[] NEXT_X = bytes(",{x=");
    private static final byte[] Y = bytes(",y=");
    private static final byte[] Z = bytes(",z=");
    private static final byte[] PARAM1 = bytes(",param1=");
    private static final byte[] PARAM2 = bytes(",param2=");
    private static final byte[] END = bytes("}");

    private final Blocks<Node> nodes;
    private final WorldEditSideData sideData;
    private final LuaWriter lua;

    /** The field that gives the name, for each entry of the palette. */
    private final byte[][] nameFields;

    WorldEditWriter(Blocks<Node> nodes, WorldEditSideData sideData, OutputStream out) {
        this.nodes = nodes;
        this.sideData = sideData;
        this.lua = new LuaWriter(out);
        this.nameFields = new byte[nodes.palette().size()][];
        for (int number = 0; number < nameFields.length; number++) {
            String name = nodes.palette().get(number).name();
            nameFields[number] = bytes(name.equals(WorldEditSideData.NO_NAME) ? "" : ",name=" + LuaWriter.quoted(name));
        }
    }

    private static byte[] bytes(String source) {
        return source.getBytes(ISO_8859_1);
    }

    void write() throws IOException {
        lua.integer(WorldEditFormat.VERSION).raw(sideData.headerFields + ":return {");
        for (int index = 0; index < sideData.light.length; index++) {
            writeNode(index);
        }
        for (int i = 0; i < sideData.unplaced.size(); i++) {
            lua.raw(i + sideData.light.length == 0 ? "" : ",").value(sideData.unplaced.get(i));
        }
        lua.raw(END).flush();
    }

    private void writeNode(int index) throws IOException {
        Cell cell = nodes.layout().cellAt(index);
        lua.raw(index == 0 ? FIRST_X : NEXT_X).integer(cell.x());
        lua.raw(Y).integer(cell.y()).raw(Z).integer(cell.z()).raw(nameFields[nodes.numberAt(index)]);
        if (sideData.light[index] != 0) {
            lua.raw(PARAM1).integer(Byte.toUnsignedInt(sideData.light[index]));
        }
        int param2 = nodes.stateAt(index).param2();
        if (param2 != 0) {
            lua.raw(PARAM2).integer(param2);
        }
        LuaTable extra = sideData.extras.get(index);
        if (extra.size() > 0) {
            lua.raw(",").fields(extra);
        }
        lua.raw(END).flushIfFull();
    }
}
