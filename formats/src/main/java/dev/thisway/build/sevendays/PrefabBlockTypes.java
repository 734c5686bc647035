package dev.thisway.build.sevendays;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The type of each block in one prefab: from the user's game, the bundled table, an assumption or its density. */
final class PrefabBlockTypes {
    /** The editor gives densities in this range to building blocks that are set into the ground. */
    private static final int EMBEDDED_LEAST = -100;

    private static final int EMBEDDED_MOST = -92;

    private static final BlockType UNLISTED = BlockType.of(BlockKind.UNLISTED);

    private final Map<Integer, BlockType> types = new HashMap<>();
    private final Set<String> toldByDensity = new TreeSet<>();

    PrefabBlockTypes(Tts tts, NameTable names, List<BuildOption> options) {
        Optional<GameDirectory> game = BuildOption.last(options, GameDirectory.class);
        List<Assumption> assumptions = BuildOption.all(options, Assumption.class);
        assumptions.forEach(PrefabBlockTypes::check);
        types.put(0, BlockType.of(BlockKind.INVISIBLE));
        for (int word : tts.blocks().palette()) {
            int id = tts.word().id(word);
            if (!types.containsKey(id)) {
                String name = names.nameOf(id);
                types.put(id, assumed(name, listed(name, game), assumptions));
            }
        }
        findTerrain(tts, names);
    }

    BlockType typeOf(int id) {
        return types.getOrDefault(id, UNLISTED);
    }

    /** Returns the unlisted names that were taken for terrain. */
    Set<String> toldByDensity() {
        return toldByDensity;
    }

    private static BlockType listed(String name, Optional<GameDirectory> game) {
        String key = BlockTable.keyOf(name);
        Optional<BlockType> found = game.isPresent() ? game.get().find(key) : Optional.empty();
        BlockType type = found.isPresent() ? found.get() : BlockTable.find(key).orElse(UNLISTED);
        if (isUntoldCorner(name, type)) {
            return type.withPlane(BlockKind.PROP, Optional.empty());
        }
        String material = name.substring(0, name.length() - key.length());
        return type.sibling().isEmpty() ? type : type.withSibling(material + type.sibling());
    }

    /**
     * The game mirrors every model left to right, which would point the two arms of a corner piece the wrong way.
     * Clutter that only stands in a corner has no arms.
     */
    private static boolean isUntoldCorner(String name, BlockType type) {
        return type.kind() == BlockKind.PROP
                && (name.contains("Corner") || name.contains("CNR"))
                && !name.matches(".*(Potted|Birdnest|Pile|TrashCan|Bottle|flashlight|microphone).*")
                && type.plane().equals(Optional.of(MirrorPlane.X))
                && type.sibling().isEmpty();
    }

    /** A glob fills gaps only. A name in full also corrects the table. */
    private static BlockType assumed(String name, BlockType listed, List<Assumption> assumptions) {
        boolean isOpen = listed.kind().isOriented() && listed.plane().isEmpty();
        String shape = name.substring(name.indexOf(':') + 1);
        for (Assumption assumption : assumptions) {
            boolean inFull = assumption.glob().equals(name) || assumption.glob().equals(shape);
            if (inFull || (isOpen && (assumption.matches(name) || assumption.matches(shape)))) {
                return assume(listed, assumption.value().toLowerCase(Locale.ROOT));
            }
        }
        return listed;
    }

    static void check(Assumption assumption) {
        try {
            assume(UNLISTED, assumption.value().toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new UsageException("cannot assume that of " + assumption.glob() + ": " + e.getMessage());
        }
    }

    private static BlockType assume(BlockType listed, String value) {
        String[] parts = value.split(":", 2);
        BlockType type = parts.length == 1 ? listed : listed.withExtent(BlockType.parseExtent(parts[1]));
        Optional<MirrorPlane> plane = MirrorPlane.parse(parts[0]);
        if (plane.isPresent()) {
            return type.withPlane(listed.kind() == BlockKind.PROP ? BlockKind.PROP : BlockKind.SHAPE, plane);
        }
        return switch (parts[0]) {
            case "prop" -> type.withPlane(BlockKind.PROP, Optional.of(MirrorPlane.X));
            case "terrain" -> BlockType.of(BlockKind.TERRAIN);
            case "plant" -> BlockType.of(BlockKind.PLANT);
            default ->
                throw new IllegalArgumentException("expected a symmetry type 1 to 4, a mirror plane "
                        + List.of(MirrorPlane.values()) + ", prop, terrain or plant, got '" + value + "'");
        };
    }

    /** Terrain has a negative density in every cell. */
    private void findTerrain(Tts tts, NameTable names) {
        Set<Integer> solid = new TreeSet<>();
        Set<Integer> standsInAir = new TreeSet<>();
        for (int cell :
                tts.blocks().indexesOf(word -> typeOf(tts.word().id(word)).kind() == BlockKind.UNLISTED)) {
            int id = tts.word().id(tts.blocks().stateAt(cell));
            int density = tts.density()[cell];
            if (density >= 0) {
                standsInAir.add(id);
            } else if (density < EMBEDDED_LEAST || density > EMBEDDED_MOST) {
                solid.add(id);
            }
        }
        for (int id : solid) {
            if (!standsInAir.contains(id) && !names.nameOf(id).contains(":")) {
                types.put(id, BlockType.of(BlockKind.TERRAIN));
                toldByDensity.add(names.nameOf(id));
            }
        }
    }
}
