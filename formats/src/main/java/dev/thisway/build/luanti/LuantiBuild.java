package dev.thisway.build.luanti;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A Luanti build, whichever kind of file it came from. */
public final class LuantiBuild implements Build, Drawable {
    private final Blocks<Node> nodes;
    private final SideData sideData;
    private final List<BuildOption> options;
    private final Provenance provenance;

    LuantiBuild(Blocks<Node> nodes, SideData sideData, List<BuildOption> options) {
        this(nodes, sideData, options, new Provenance(LuantiProfile.GAME.endings(), ""));
    }

    private LuantiBuild(Blocks<Node> nodes, SideData sideData, List<BuildOption> options, Provenance provenance) {
        this.provenance = provenance;
        this.nodes = nodes;
        this.sideData = sideData;
        this.options = List.copyOf(options);
    }

    /** Makes a schematic in which every node is always placed. */
    public static LuantiBuild of(Size size, Function<Cell, Node> nodeAt, BuildOption... options) {
        Grid grid = new Grid(size, Grid.Order.XYZ);
        Blocks<Node> nodes = Blocks.of(new Layout.Dense(grid), nodeAt);
        MtsSideData always =
                new MtsSideData(MtsFormat.VERSION, Chances.always(grid.cellCount()), Chances.always(size.y()));
        return new LuantiBuild(nodes, always, List.of(options));
    }

    LuantiBuild readFrom(Path file) {
        return new LuantiBuild(nodes, sideData, options, Provenance.of(LuantiProfile.GAME, file));
    }

    Blocks<Node> nodes() {
        return nodes;
    }

    SideData sideData() {
        return sideData;
    }

    @Override
    public Facts describe() {
        List<NodeCatalog> catalogs = catalogs();
        Map<String, Long> all = Facts.commonestFirst(nodes.countBy(Node::name));
        all.remove(WorldEditSideData.NO_NAME);
        Map<String, Long> unknown = new LinkedHashMap<>(all);
        unknown.keySet().removeIf(catalogs.get(0)::knows);
        return Facts.NONE
                .with("format", sideData.format())
                .with("game", NodeCatalog.gamesOf(catalogs))
                .with("size", nodes.layout().bounds().size())
                .with("nodes", all)
                .with("unknown", unknown);
    }

    @Override
    public TurnedBuild turn(Moves moves) {
        Orientation turn = Blocks.orientationOf(moves, Compass.Y_UP_Z_NORTH);
        List<NodeCatalog> catalogs = catalogs();
        Tally tally = new Tally();
        LuantiBuild result = turned(turn, catalogs, tally);
        Facts summary = Facts.ofTurn(turn, Compass.Y_UP_Z_NORTH)
                .with("size", result.nodes.layout().bounds().size())
                .with("game", NodeCatalog.gamesOf(catalogs));
        return TurnResult.of(result, summary, tally.toReport(), provenance, result::encode);
    }

    LuantiBuild turned(Orientation turn, List<NodeCatalog> catalogs, Tally tally) {
        NodeTurner turner = NodeTurner.agreedBy(catalogs, turn, nodes.palette());
        Blocks<Node> turned = nodes.turned(turn, turner::turn, Node::name, tally);
        SideData turnedSideData = sideData.turned(nodes, turner, tally);
        RailJunctions.report(nodes, turner, tally);
        if (!turn.equals(Orientation.IDENTITY)) {
            turner.catalog.noteSources(tally);
            if (turner.metUnknownNodes()) {
                tally.advise(Assumptions.fitting(nodes, turner.catalog));
            }
        }
        return new LuantiBuild(turned, turnedSideData, options, provenance);
    }

    private List<NodeCatalog> catalogs() {
        return NodeCatalog.fitting(nodes.palette(), options);
    }

    @Override
    public Appearance appearance(Moves moves) {
        Orientation turn = Blocks.orientationOf(moves, Compass.Y_UP_Z_NORTH);
        return NodeLooks.of(nodes, new NodeTurner(catalogs().get(0), turn, nodes.palette()));
    }

    OutputFiles encode(Path target, Tally tally) throws IOException {
        return sideData.encode(nodes, target, tally);
    }
}
