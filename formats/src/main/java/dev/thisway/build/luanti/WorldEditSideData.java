package dev.thisway.build.luanti;

import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.luanti.lua.LuaTable;
import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a WorldEdit file holds for each node, besides its position and state. */
final class WorldEditSideData implements SideData {
    /** Stands for the name of an entry that has none, as a few mods write them. */
    static final String NO_NAME = "";

    /** What a report calls those entries. */
    static final String NAMELESS = "entries without a name";

    static final LuaTable NO_EXTRA = new LuaTable();

    private final int version;

    /** What follows the version in the header, each field with its comma. */
    final String headerFields;

    /** Each node's param1. */
    final byte[] light;

    /** Each node's other fields, such as {@code meta}. Nodes may share one. */
    final List<LuaTable> extras;

    /** Entries with neither name nor position. */
    final List<Object> unplaced;

    WorldEditSideData(int version, String headerFields, byte[] light, List<LuaTable> extras, List<Object> unplaced) {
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
    public WorldEditSideData turned(Blocks<Node> before, NodeTurner turner, Tally tally) {
        List<LuaTable> turned = extras;
        if (!turner.turn.equals(Orientation.IDENTITY)) {
            turned = new Metadata(turner, tally).turned(before, extras);
            tally.add(LuantiCause.FIELDS.cause(), NAMELESS, unplaced.size(), Place.NOWHERE);
        }
        if (version == 1) {
            tally.note("version 1 stores positions negated; they are written the right way round");
        }
        return new WorldEditSideData(WorldEditFormat.VERSION, headerFields, light, turned, unplaced);
    }

    @Override
    public OutputFiles encode(Blocks<Node> nodes, Path target, Tally tally) throws IOException {
        String ending = FileNames.extension(target);
        if (ending.equals(MtsFormat.EXTENSION) || ending.equals(LuaFormat.EXTENSION)) {
            return FormatChange.toSchematic(nodes, this, target, tally).encode(target, tally);
        }
        return OutputFiles.of(target, out -> new WorldEditWriter(nodes, this, out).write());
    }
}
