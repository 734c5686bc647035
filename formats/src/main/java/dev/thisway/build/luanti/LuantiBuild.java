package dev.thisway.build.luanti;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.Suggestion;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.blocks.Outcome;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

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

    @SuppressWarnings("exports")
    public Blocks<Node> nodes() {
        return nodes;
    }

    SideData sideData() {
        return sideData;
    }

    @Override
    public Facts describe() {
        List<NodeCatalog> catalogs = NodeCatalog.fitting(names(), options);
        Map<String, Long> all = Facts.commonestFirst(nodes.countBy(Node::name));
        all.remove(WorldEditSideData.NO_NAME);
        Map<String, Long> unknown = new LinkedHashMap<>(all);
        unknown.keySet().removeIf(name -> catalogs.get(0).find(name).isPresent());
        return Facts.NONE
                .with("format", sideData.format())
                .with("game", gamesOf(catalogs))
                .with("size", nodes.layout().bounds().size())
                .with("nodes", all)
                .with("unknown", unknown);
    }

    @Override
    public TurnedBuild turn(Moves moves) {
        Orientation turn = Blocks.orientationOf(moves, Compass.Y_UP_Z_NORTH);
        List<NodeCatalog> catalogs = NodeCatalog.fitting(names(), options);
        NodeTurner turner = agreedTurner(catalogs, turn);
        Tally tally = new Tally();
        Blocks<Node> turned = nodes.turned(turn, turner::turn, Node::name, tally);
        SideData turnedSideData = sideData.turned(turn, nodes, catalogs.get(0), tally);
        catalogs.get(0).noteLookalikes(tally);
        Facts summary = Facts.ofTurn(turn, Compass.Y_UP_Z_NORTH)
                .with("size", turned.layout().bounds().size())
                .with("game", gamesOf(catalogs));
        LuantiBuild result = new LuantiBuild(turned, turnedSideData, options, provenance);
        return TurnResult.of(result, summary, tally.toReport(), provenance, result::encode);
    }

    private NodeTurner agreedTurner(List<NodeCatalog> catalogs, Orientation turn) {
        NodeTurner first = new NodeTurner(catalogs.get(0), turn, nodes.palette());
        for (NodeCatalog other : catalogs.subList(1, catalogs.size())) {
            NodeTurner second = new NodeTurner(other, turn, nodes.palette());
            for (Node node : nodes.palette()) {
                Outcome<Node> a = first.turn(node);
                Outcome<Node> b = second.turn(node);
                if (!a.state().equals(b.state())
                        || a.verdict().isLoss() != b.verdict().isLoss()) {
                    throw new UsageException(
                            "it could be from " + gamesOf(catalogs) + ", and " + node.name()
                                    + " turns differently in them",
                            new Suggestion("game", "GAME"));
                }
            }
        }
        return first;
    }

    private Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (Node node : nodes.palette()) {
            names.add(node.name());
        }
        names.remove(WorldEditSideData.NO_NAME);
        return names;
    }

    private static String gamesOf(List<NodeCatalog> catalogs) {
        return catalogs.stream().map(c -> c.game().toString()).collect(Collectors.joining(" or "));
    }

    @Override
    public Appearance appearance(Moves moves) {
        return NodeLooks.of(
                nodes, NodeCatalog.fitting(names(), options).get(0), Blocks.orientationOf(moves, Compass.Y_UP_Z_NORTH));
    }

    OutputFiles encode(Path target, Tally tally) throws IOException {
        return sideData.encode(nodes, target, tally);
    }
}
