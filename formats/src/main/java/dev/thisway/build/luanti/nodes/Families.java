package dev.thisway.build.luanti.nodes;

import dev.thisway.build.luanti.nodes.KnownNode.Twin;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sorts a dump's nodes into families: the names that hold turned or mirrored forms of one node. */
final class Families {
    private static final List<Orientation> LEAST_DISTURBING_FIRST = Orientation.all().stream()
            .sorted(Comparator.comparingInt(Symmetry::disturbance))
            .toList();

    /** A left and a right form may have one shape, and differ only in what a figure does not show. */
    private static final List<Orientation> MIRRORS_FIRST = LEAST_DISTURBING_FIRST.stream()
            .sorted(Comparator.comparing(turn -> !turn.isMirror()))
            .toList();

    /** Each member's pose takes the first member to it. */
    private record Family(List<Optional<? extends Figure>> figuresOfFirst, List<Twin> members) {}

    private Families() {}

    /** Returns the members of each node's family. Most nodes are alone in theirs. */
    static SortedMap<String, List<Twin>> of(Dump dump, Rules rules) {
        Geometry geometry = new Geometry(dump.meshes);
        Materials materials = new Materials(dump.nodes.values());
        Map<String, List<Family>> byKey = new HashMap<>();
        SortedMap<String, List<Twin>> byName = new TreeMap<>();
        for (Definition node : dump.nodes.values()) {
            Ruling ruling = rules.rulingOn(node, materials.mayShowPicture(node), dump.nodes.keySet());
            List<Family> candidates = ruling.family()
                    .map(key -> byKey.computeIfAbsent(key + " " + node.type(), added -> new ArrayList<>()))
                    .orElseGet(ArrayList::new);
            Twin twin = new Twin(node.name(), geometry.kindOf(node, ruling), Orientation.IDENTITY);
            byName.put(node.name(), join(candidates, twin, geometry.figuresOf(node, ruling), ruling));
        }
        return byName;
    }

    /** A rule only says which names belong together. Their figures sort them into true turns of one another. */
    private static List<Twin> join(
            List<Family> candidates, Twin node, List<Optional<? extends Figure>> figures, Ruling ruling) {
        Optional<Orientation> given = ruling.pose();
        List<Orientation> turns = ruling.isHanded() ? MIRRORS_FIRST : LEAST_DISTURBING_FIRST;
        for (Family family : candidates) {
            Optional<Orientation> pose = given.or(() -> poseBetween(family.figuresOfFirst, figures, turns));
            if (pose.isPresent()) {
                family.members.add(new Twin(node.name(), node.kind(), pose.get()));
                return family.members;
            }
        }
        List<Twin> members = new ArrayList<>();
        members.add(new Twin(node.name(), node.kind(), given.orElse(Orientation.IDENTITY)));
        candidates.add(new Family(figures, members));
        return members;
    }

    private static Optional<Orientation> poseBetween(
            List<Optional<? extends Figure>> from, List<Optional<? extends Figure>> to, List<Orientation> turns) {
        for (int i = 0; i < from.size(); i++) {
            for (Orientation turn : turns) {
                if (from.get(i).isPresent()
                        && to.get(i).isPresent()
                        && from.get(i).get().mapsOnto(to.get(i).get(), turn)) {
                    return Optional.of(turn);
                }
            }
        }
        return Optional.empty();
    }
}
