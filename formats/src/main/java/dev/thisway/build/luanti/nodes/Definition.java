package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.luanti.Param2Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A node's definition, reduced to what bears on its orientation.
 *
 * @param ignoresParam2 is true if param2 holds nothing at all, not even a colour or a level
 * @param tags facts that a rule can ask for, such as {@code group=door}
 * @param code the mods that have code for it that is not seen to act on its own position alone
 * @param boxType the type of a node box, or "regular"
 * @param boxes the node box or, for a mesh, the selection box
 * @param ports for each param2, or one for all, or none
 */
record Definition(
        String name,
        Param2Type type,
        boolean ignoresParam2,
        String drawtype,
        List<String> tags,
        List<String> code,
        String boxType,
        BoxUnion boxes,
        FaceTextures faces,
        String mesh,
        List<Ports> ports) {
    private static final Map<String, Direction> SIDES = Map.of(
            "top", Direction.POS_Y,
            "bottom", Direction.NEG_Y,
            "left", Direction.NEG_X,
            "right", Direction.POS_X,
            "front", Direction.NEG_Z,
            "back", Direction.POS_Z);

    private static final List<Object> WHOLE_NODE = List.of(List.of(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5));

    private static final Pattern DRAWTYPES = Pattern.compile(
            "normal|nodebox|mesh|allfaces\\w*|(flowing)?liquid|(air|fence|fire|glass|plant|rail|sign|torch)like\\w*");

    private static final Pattern WITH_FACES = Pattern.compile("normal|nodebox|glasslike.*|allfaces.*");
    private static final List<String> BOXES_WITH_FACES = List.of("regular", "fixed", "connected");

    /** No box or port reaches this many nodes from its own. */
    private static final int FAR = 256;

    /**
     * Reads a row of a dump as the engine reads a definition, which only warns of a paramtype2 that it lacks. Returns
     * nothing for a shape with a drawtype that the engine lacks, since a later one may draw it.
     */
    static Optional<Definition> from(String name, Map<?, ?> row) {
        String paramtype2 = text(row.get("paramtype2"), "none");
        Param2Type type = Param2Type.parse(paramtype2)
                .filter(parsed -> parsed.toString().equals(paramtype2))
                .orElse(Param2Type.NONE);
        String drawtype = text(row.get("drawtype"), "normal");
        if (!DRAWTYPES.matcher(drawtype).matches() && (row.containsKey("node_box") || row.containsKey("mesh"))) {
            return Optional.empty();
        }
        Map<?, ?> box = map(row.get(drawtype.equals("mesh") ? "selection_box" : "node_box"));
        String boxType = text(box.get("type"), "regular");
        List<String> tags = new ArrayList<>(List.of("type=" + type, "drawtype=" + drawtype, "box=" + boxType));
        map(row.get("groups")).forEach((group, value) -> {
            tags.add("group=" + group);
            tags.add("group=" + group + ":" + value);
        });
        for (String field : List.of("on_rotate", "wallmounted_rotate_vertical")) {
            tags.add(field + "=" + row.get(field));
        }
        List<Ports> ports = Ports.listFrom(row.get("ports"));
        ports.stream().limit(1).flatMap(first -> first.all().stream()).forEach(port -> tags.add("port=" + port.kind()));
        List<String> tiles =
                list(row.get("tiles")).stream().map(String::valueOf).toList();
        return Optional.of(new Definition(
                name,
                type,
                paramtype2.equals("none"),
                drawtype,
                tags,
                list(row.get("code")).stream().map(String::valueOf).toList(),
                boxType,
                union(box, boxType),
                new FaceTextures(tiles),
                text(row.get("mesh"), ""),
                ports));
    }

    boolean hasHeading() {
        return type != Param2Type.NONE;
    }

    boolean isMesh() {
        return drawtype.equals("mesh");
    }

    /** Cubes and node boxes. The boxes that follow a wall or a level are shaped by param2 instead. */
    boolean hasFaces() {
        return WITH_FACES.matcher(drawtype).matches() && BOXES_WITH_FACES.contains(boxType);
    }

    private static BoxUnion union(Map<?, ?> box, String boxType) {
        List<Box> boxes = new ArrayList<>();
        add(boxes, boxType.equals("regular") ? WHOLE_NODE : list(box.get("fixed")), Cell.ORIGIN);
        if (boxType.equals("connected")) {
            // An arm is set far out on its own side, where it can only match the arm of the side that it turns to.
            SIDES.forEach((side, direction) -> {
                add(boxes, list(box.get("connect_" + side)), far(direction, 2 * FAR));
                add(boxes, list(box.get("disconnected_" + side)), far(direction, 4 * FAR));
            });
        }
        return new BoxUnion(boxes);
    }

    private static Cell far(Direction direction, int nodes) {
        Cell step = direction.toCell();
        int cells = nodes * BoxUnion.PER_NODE;
        return new Cell(step.x() * cells, step.y() * cells, step.z() * cells);
    }

    private static void add(List<Box> boxes, List<?> listed, Cell offset) {
        for (Object box : listed) {
            List<?> numbers = list(box);
            if (numbers.size() >= 6) {
                boxes.add(Box.spanning(
                        point(numbers, 0, BoxUnion.PER_NODE).plus(offset),
                        point(numbers, 3, BoxUnion.PER_NODE).plus(offset)));
            }
        }
    }

    /** Reads three numbers, in nodes, as a cell of a finer grid. */
    static Cell point(List<?> numbers, int from, int perNode) {
        int[] xyz = new int[3];
        for (int i = 0; i < 3; i++) {
            double value = number(numbers.get(from + i));
            xyz[i] = (int) Math.rint(Math.max(-FAR, Math.min(FAR, value)) * perNode);
        }
        return new Cell(xyz[0], xyz[1], xyz[2]);
    }

    /** Lua takes "0.5" for a number. */
    private static double number(@Nullable Object value) {
        if (value instanceof String text && text.strip().matches("-?\\d*\\.?\\d++")) {
            return Double.parseDouble(text);
        }
        return value instanceof Number number ? number.doubleValue() : 0;
    }

    private static String text(@Nullable Object value, String otherwise) {
        return value instanceof String text ? text.strip() : otherwise;
    }

    static Map<?, ?> map(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? map : Map.of();
    }

    static List<?> list(@Nullable Object value) {
        return value instanceof List<?> list ? list : List.of();
    }
}
