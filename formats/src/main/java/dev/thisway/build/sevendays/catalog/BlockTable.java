package dev.thisway.build.sevendays.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.SortedTable;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The blocks and shapes that ship with the product. A shape's key is its name after a colon. A line is one of:
 *
 * <pre>
 * %NUMBER  KIND EXTENT ALLOWED-ROTATIONS PLANE
 * KEY      NUMBER [SIBLING]
 * </pre>
 */
public final class BlockTable {
    static final String FILE = "blocks.table";

    private static final SortedTable TABLE =
            new SortedTable(new String(Bundled.read(BlockTable.class, FILE), ISO_8859_1));

    private static final Map<String, BlockType> TYPES = new ConcurrentHashMap<>();

    private BlockTable() {}

    /** Returns the key of a block's name: {@code :ramp} for {@code woodShapes:ramp}, else the name itself. */
    public static String keyOf(String name) {
        return name.substring(Math.max(0, name.indexOf(':')));
    }

    public static Optional<BlockType> find(String key) {
        List<String> row = key.startsWith("%") ? List.of() : TABLE.row(key);
        if (row.isEmpty()) {
            return Optional.empty();
        }
        BlockType type = TYPES.computeIfAbsent(row.get(0), BlockTable::typeNumbered);
        return Optional.of(row.size() > 1 ? type.withSibling(row.get(1)) : type);
    }

    private static BlockType typeNumbered(String number) {
        List<String> facts = TABLE.row("%" + number);
        return new BlockType(
                BlockKind.valueOf(facts.get(0).toUpperCase(Locale.ROOT)),
                BlockType.parseExtent(facts.get(1)),
                new AllowedRotations(Integer.parseInt(facts.get(2), 16)),
                MirrorPlane.parse(facts.get(3)),
                "",
                Optional.empty());
    }

    /** Returns the text of a table with these keys. */
    static String format(Map<String, BlockType> types) {
        Map<String, String> numbers = new TreeMap<>();
        Map<String, String> rows = new TreeMap<>();
        new TreeMap<>(types).forEach((key, type) -> {
            String number = numbers.computeIfAbsent(factsOf(type), added -> Integer.toString(numbers.size()));
            rows.put("%" + number, factsOf(type));
            rows.put(key, (number + " " + type.sibling()).strip());
        });
        StringBuilder text = new StringBuilder();
        rows.forEach((key, words) -> text.append(key).append(' ').append(words).append('\n'));
        return text.toString();
    }

    private static String factsOf(BlockType type) {
        Size size = type.extent().size();
        return String.join(
                " ",
                type.kind().name().toLowerCase(Locale.ROOT),
                size.x() + "," + size.y() + "," + size.z(),
                Integer.toHexString(type.allowed().mask()),
                type.plane().map(MirrorPlane::toString).orElse("?"));
    }
}
