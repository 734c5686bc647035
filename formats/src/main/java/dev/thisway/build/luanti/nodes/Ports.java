package dev.thisway.build.luanti.nodes;

import static dev.thisway.build.luanti.nodes.Definition.list;
import static dev.thisway.build.luanti.nodes.Definition.map;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where signals, items, fluids and trains enter and leave a node that has one param2, as its mod declares. */
record Ports(Set<Port> all) implements Figure {
    /**
     * One way in or out.
     *
     * @param kind such as {@code mesecons-effector}, and after a slash the name by which the node tells it from others
     * @param offsets lead to the cells that it reaches, in the world's axes
     */
    record Port(String kind, Set<Cell> offsets) {}

    /** Reads a dump's list, which has an item for each param2 or one for all. */
    static List<Ports> listFrom(@Nullable Object states) {
        List<Ports> read = new ArrayList<>();
        for (Object state : list(states)) {
            Set<Port> ports = new HashSet<>();
            for (Object port : list(state)) {
                Set<Cell> offsets = new HashSet<>();
                for (Object offset : list(map(port).get("to"))) {
                    if (list(offset).size() == 3) {
                        offsets.add(Definition.point(list(offset), 0, 1));
                    }
                }
                ports.add(new Port(String.valueOf(map(port).get("kind")), offsets));
            }
            read.add(new Ports(ports));
        }
        return read;
    }

    Ports turned(Orientation turn) {
        return mapped(port ->
                new Port(port.kind, port.offsets.stream().map(turn::apply).collect(Collectors.toSet())));
    }

    Ports withoutNames() {
        return mapped(port -> new Port(port.kind.replaceFirst("/.*", ""), port.offsets));
    }

    private Ports mapped(UnaryOperator<Port> change) {
        return new Ports(all.stream().map(change).collect(Collectors.toSet()));
    }

    @Override
    public boolean mapsOnto(Figure other, Orientation turn) {
        return turned(turn).equals(other);
    }

    /** Returns a text that is the same for equal ports. */
    String sortedText() {
        Set<String> lines = new TreeSet<>();
        for (Port port : all) {
            lines.add(port.kind
                    + port.offsets.stream().map(Cell::toString).sorted().toList());
        }
        return lines.toString();
    }
}
