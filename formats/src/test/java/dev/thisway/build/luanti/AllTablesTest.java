package dev.thisway.build.luanti;

import static dev.thisway.cube.Direction.POS_Y;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.luanti.nodes.KnownNode;
import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.build.luanti.nodes.NodeTurn;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Laws for every version of every bundled node, so that a new table cannot bring back an old kind of fault. */
class AllTablesTest {
    private static final Path TABLES = Path.of("src/main/resources/dev/thisway/build/luanti/nodes");
    private static final Orientation MIRROR = Orientation.mirror(Axis.X);
    private static final Orientation QUARTER = Orientation.quarterTurns(Axis.Y, 1);
    private static final List<Entry> ALL = new ArrayList<>();

    private record Entry(NodeTable table, KnownNode node) {
        /** Stands on a floor, or hangs on the north wall. */
        int param2() {
            return node.kind().type().isWallmounted() ? 4 : 0;
        }

        NodeTurn turn(Orientation turn) {
            return new NodeTurn(node, param2(), turn, new NodeTurn.Surroundings(false, false));
        }

        boolean isWritten(NodeTurn turned) {
            return !node.kind().traits().isUnread()
                    && turned.causes().stream()
                            .noneMatch(cause -> cause.cause().verdict().isLoss());
        }

        boolean staysAsExact(Orientation turn) {
            NodeTurn turned = turn(turn);
            return isWritten(turned)
                    && turned.causes().isEmpty()
                    && turned.name().equals(node.name())
                    && turned.param2() == param2();
        }

        boolean hasSibling(String word, String other) {
            String sibling = node.name().replaceFirst(word, other);
            return !sibling.equals(node.name()) && table.registers(sibling);
        }
    }

    @BeforeAll
    static void readTables() throws IOException {
        try (Stream<Path> files = Files.walk(TABLES)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".nodes")).toList()) {
                NodeTable table = TABLES.equals(file.getParent())
                        ? NodeTable.ofGame(file.getFileName().toString().replace(".nodes", ""))
                        : NodeTable.MODS;
                Files.readAllLines(file, ISO_8859_1).stream()
                        .map(line -> line.substring(0, line.indexOf(' ')))
                        .filter(table::registers)
                        .forEach(name -> table.find(name).forEach(node -> ALL.add(new Entry(table, node))));
            }
        }
        assertThat(ALL).hasSizeGreaterThan(60_000);
    }

    private static void assertNone(Predicate<Entry> isWrong) {
        assertThat(ALL.stream().filter(isWrong).map(entry -> entry.node.name()).distinct())
                .isEmpty();
    }

    @Test
    void aLeftFormIsNotItsOwnMirrorImage() {
        assertNone(entry ->
                (entry.hasSibling("left", "right") || entry.hasSibling("right", "left")) && entry.staysAsExact(MIRROR));
    }

    @Test
    void aNameThatHoldsADirectionDoesNotOutlastAQuarterTurn() {
        Pattern direction = Pattern.compile("[:_](north|south|east|west|[ns][ew]|ns|ew|left|right|r90|r270)(_|$)");
        assertNone(entry -> direction.matcher(entry.node.name()).find() && entry.staysAsExact(QUARTER));
    }

    @Test
    void whatNamesAPictureIsNotMirroredExactly() {
        Pattern picture =
                Pattern.compile("[:_](sign|letter|painting|poster|clock|banner(?!_top)|flag|map|logo|tv)(_|$)");
        assertNone(entry -> picture.matcher(entry.node.name()).find()
                && entry.node.kind().look().contains(MIRROR)
                && !entry.node.kind().look().contains(QUARTER)
                && entry.staysAsExact(MIRROR));
    }

    @Test
    void aMirrorTipsNothingThatItCallsPlaced() {
        assertNone(entry -> {
            // A half stair of logs has the right shape only on its side, and its grain is then reported.
            if (!entry.node.kind().type().isFacedir() || entry.node.name().contains("halfstair")) {
                return false;
            }
            NodeTurn turned = entry.turn(MIRROR);
            return entry.isWritten(turned)
                    && !turned.causes().isEmpty()
                    && !entry.node.kind().type().toOrientation(turned.param2()).keeps(POS_Y);
        });
    }

    /** A model that a mirror turns a quarter the same way each time has no plane, and must not pass for placed. */
    @Test
    void aPropMirroredTwiceIsAsItWas() {
        assertNone(entry -> {
            NodeTurn once = entry.turn(MIRROR);
            if (!once.causes().contains(LuantiCause.PROPS) || !once.name().equals(entry.node.name())) {
                return false;
            }
            NodeTurn.Surroundings alone = new NodeTurn.Surroundings(false, false);
            return new NodeTurn(entry.node, once.param2(), MIRROR, alone).param2() != entry.param2();
        });
    }
}
