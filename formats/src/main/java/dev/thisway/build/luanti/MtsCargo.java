package dev.thisway.build.luanti;

import dev.thisway.build.FileNames;
import dev.thisway.build.OutputFiles;
import dev.thisway.build.Report;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.blocks.Layout;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Path;

/** A schematic's {@link Chances}, on the scale of version 4. */
final class MtsCargo implements Cargo {
    final int version;

    /** One for each cell. */
    final byte[] chances;

    /** One for each layer, from the bottom. */
    final byte[] layers;

    /** Set if every cell is known to have the same chance, so that a turn need not move them. */
    private final boolean alike;

    MtsCargo(int version, byte[] chances, byte[] layers) {
        this(version, chances, layers, false);
    }

    MtsCargo(int version, byte[] chances, byte[] layers, boolean alike) {
        this.alike = alike;
        this.version = version;
        this.chances = chances;
        this.layers = layers;
    }

    @Override
    public String format() {
        return "Luanti schematic, version " + version;
    }

    @Override
    public MtsCargo turned(Orientation turn, Blocks<Node> before, NodeCatalog catalog, Report.Builder report) {
        Layout layout = before.layout();
        byte[] turnedLayers =
                Chances.turnLayers(layers, turn, turn.apply(layout.bounds().size()), report);
        return new MtsCargo(MtsFormat.VERSION, alike ? chances : layout.move(chances, turn), turnedLayers, alike);
    }

    @Override
    public OutputFiles encode(Blocks<Node> nodes, Path target, Report.Builder report) throws IOException {
        if (WorldEditFormat.EXTENSIONS.contains(FileNames.extension(target))) {
            return Conversion.toWorldEdit(nodes, this, report).encode(target, report);
        }
        return MtsWriter.encode(nodes, this, target);
    }
}
