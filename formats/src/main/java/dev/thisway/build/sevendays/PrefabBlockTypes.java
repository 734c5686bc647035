package dev.thisway.build.sevendays;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.catalog.Resized;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The type of each block in one prefab: from the user's game, the bundled table or an assumption. */
final class PrefabBlockTypes {
    private static final BlockType UNLISTED = BlockType.of(BlockKind.UNLISTED);

    private final Map<Integer, BlockType> types = new HashMap<>();

    PrefabBlockTypes(Tts tts, NameTable names, List<BuildOption> options) {
        Optional<GameDirectory> game = BuildOption.last(options, GameDirectory.class);
        List<Assumption> assumptions = BuildOption.all(options, Assumption.class);
        assumptions.forEach(PrefabBlockTypes::check);
        types.put(0, BlockType.of(BlockKind.INVISIBLE));
        for (int word : tts.blocks().palette()) {
            int id = tts.word().id(word);
            if (!types.containsKey(id)) {
                String name = names.nameOf(id);
                BlockType type = listed(name, game).orElse(UNLISTED);
                if (Resized.since(tts.header().version(), name) && !defines(game, name)) {
                    type = type.with(type.kind(), new Mirroring(type.mirroring().plane(), Evidence.Source.LABEL));
                }
                types.put(id, assumed(name, type, assumptions));
            }
        }
    }

    private static boolean defines(Optional<GameDirectory> game, String name) {
        return game.isPresent() && game.get().find(name).isPresent();
    }

    BlockType typeOf(int id) {
        return types.getOrDefault(id, UNLISTED);
    }

    /** Looks a name up. The twin of a shape is given the same material. */
    static Optional<BlockType> listed(String name, Optional<GameDirectory> game) {
        String key = BlockTable.keyOf(name);
        Optional<BlockType> own = game.isPresent() ? game.get().find(key) : Optional.empty();
        Optional<BlockType> found = own.isPresent() ? own : BlockTable.bundled().find(key);
        if (found.isEmpty() || found.get().twin().isEmpty()) {
            return found;
        }
        String material = name.substring(0, name.length() - key.length());
        return Optional.of(found.get().withTwin(material + found.get().twin()));
    }

    /** A glob fills gaps only. A name in full also corrects the table. */
    private static BlockType assumed(String name, BlockType listed, List<Assumption> assumptions) {
        boolean isOpen =
                listed.kind().isOriented() && !listed.mirroring().evidence().isKnown();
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
            return type.with(
                    listed.kind() == BlockKind.PROP ? BlockKind.PROP : BlockKind.SHAPE,
                    new Mirroring(plane.get(), Evidence.Source.STATED));
        }
        return switch (parts[0]) {
            case "prop" -> type.with(BlockKind.PROP, new Mirroring(MirrorPlane.X, Evidence.Source.STATED));
            case "terrain" -> BlockType.of(BlockKind.TERRAIN);
            case "plant" -> BlockType.of(BlockKind.PLANT);
            default ->
                throw new IllegalArgumentException("expected a symmetry type 1 to 4, a mirror plane "
                        + List.of(MirrorPlane.values()) + ", prop, terrain or plant, got '" + value + "'");
        };
    }
}
