package dev.thisway.build.luanti;

import dev.thisway.build.FileNames;
import dev.thisway.build.OutputFiles;
import dev.thisway.build.Report;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.luanti.lua.LuaTable;
import dev.thisway.build.luanti.lua.LuaWriter;
import dev.thisway.build.luanti.nodes.NodeKind;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What a WorldEdit file holds for each node, besides its position and state. */
final class WorldEditCargo implements Cargo {
    /** Stands for the name of an entry that has none, as a few mods write them. */
    static final String NO_NAME = "";

    static final LuaTable NO_EXTRA = new LuaTable();

    private final int version;

    /** What follows the version in the header, each field with its comma. */
    private final String headerFields;

    /** Each node's param1. */
    final byte[] light;

    /** Each node's other fields, such as {@code meta}. Nodes may share one. */
    final List<LuaTable> extras;

    /** Entries with neither name nor position. */
    final List<Object> unplaced;

    WorldEditCargo(int version, String headerFields, byte[] light, List<LuaTable> extras, List<Object> unplaced) {
        this.version = version;
        this.headerFields = headerFields;
        this.light = light;
        this.extras = extras;
        this.unplaced = unplaced;
    }

    @Override
    public String format() {
        return "Luanti WorldEdit file, version " + version;
    }

    @Override
    public WorldEditCargo turned(Orientation turn, Blocks<Node> before, NodeCatalog catalog, Report.Builder report) {
        Function<Node, NodeKind> kindOf =
                node -> catalog.find(node.name()).orElseThrow().kind();
        List<LuaTable> turned = new ArrayList<>(extras);
        for (int index : before.indexesOf(
                node -> catalog.find(node.name()).isPresent() && Metadata.holdsOrientation(kindOf.apply(node)))) {
            turned.set(index, Metadata.turned(extras.get(index), kindOf.apply(before.stateAt(index)), turn));
        }
        if (version == 1) {
            report.note("version 1 stores positions negated; they are written the right way round");
        }
        return new WorldEditCargo(WorldEditFormat.VERSION, headerFields, light, turned, unplaced);
    }

    @Override
    public OutputFiles encode(Blocks<Node> nodes, Path target, Report.Builder report) throws IOException {
        if (FileNames.extension(target).equals(MtsFormat.EXTENSION)) {
            return Conversion.toSchematic(nodes, this, target, report).encode(target, report);
        }
        return OutputFiles.of(target, out -> write(nodes, out));
    }

    /** Nothing is shared through a preamble: with one, a large file passes LuaJIT's limit on constants and loads empty. */
    private void write(Blocks<Node> nodes, OutputStream out) throws IOException {
        LuaWriter lua = new LuaWriter(out).integer(WorldEditFormat.VERSION).raw(headerFields + ":return {");
        for (int index = 0; index < light.length; index++) {
            Cell cell = nodes.layout().cellAt(index);
            Node node = nodes.stateAt(index);
            lua.raw(index == 0 ? "{x=" : ",{x=").integer(cell.x());
            lua.raw(",y=").integer(cell.y()).raw(",z=").integer(cell.z());
            if (!node.name().equals(NO_NAME)) {
                lua.raw(",name=").value(node.name());
            }
            if (light[index] != 0) {
                lua.raw(",param1=").integer(Byte.toUnsignedInt(light[index]));
            }
            if (node.param2() != 0) {
                lua.raw(",param2=").integer(node.param2());
            }
            if (extras.get(index).size() > 0) {
                lua.raw(",").fields(extras.get(index));
            }
            lua.raw("}");
        }
        for (int i = 0; i < unplaced.size(); i++) {
            lua.raw(i + light.length == 0 ? "" : ",").value(unplaced.get(i));
        }
        lua.raw("}").flush();
    }
}
