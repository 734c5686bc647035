package dev.thisway.build.sevendays.survey;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.catalog.WaterClues;
import dev.thisway.cube.Grid;
import dev.thisway.sevendays.BlockWord;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Takes the game's definitions and any number of prefabs, and gives each block its plane and the evidence for it. */
public final class Survey {
    private final Definitions definitions;
    private final Map<String, BlockType> types = new TreeMap<>();
    private final Map<String, SharedModel> modelsByKey = new HashMap<>();
    private final List<SharedModel> models = new ArrayList<>();
    private final PairFinder pairs = new PairFinder();
    private final NameLabels labels = new NameLabels();

    /** @param earlier gives what an earlier survey found for a key, which stands until there is better evidence */
    public Survey(Definitions definitions, Function<String, Optional<BlockType>> earlier) {
        this.definitions = definitions;
        definitions.properties().keySet().forEach(key -> types.put(key, definitions.typeOf(key)));
        groupByModel();
        for (SharedModel model : models) {
            for (String key : model.keys) {
                earlier.apply(key)
                        .filter(known -> isSameBlock(known, key))
                        .ifPresent(known -> model.offer(known.mirroring()));
            }
        }
        for (SharedModel model : models) {
            if (model.mirroring.evidence().source() == Source.STATED) {
                model.pairs.settle();
            }
        }
    }

    private void groupByModel() {
        Map<List<Object>, SharedModel> byLook = new HashMap<>();
        types.forEach((key, type) -> {
            if (type.kind().isOriented()) {
                String twin = type.twin().isEmpty() ? "" : definitions.modelOf(type.twin());
                List<Object> look = List.of(type.kind(), type.mirroring(), definitions.modelOf(key), twin);
                SharedModel model = byLook.computeIfAbsent(look, added -> newModel(type));
                model.keys.add(key);
                modelsByKey.put(key, model);
            }
        });
        for (SharedModel model : models) {
            model.twin = modelsByKey.getOrDefault(model.type.twin(), model);
        }
    }

    private SharedModel newModel(BlockType type) {
        SharedModel model = new SharedModel(SharedModel.TERRAIN.number + 1 + models.size(), type);
        models.add(model);
        return model;
    }

    private boolean isSameBlock(BlockType known, String key) {
        BlockType type = typeOf(key);
        return (known.kind() == BlockKind.PROP) == (type.kind() == BlockKind.PROP)
                && known.extent().equals(type.extent())
                && known.twin().equals(type.twin());
    }

    private BlockType typeOf(String key) {
        return types.getOrDefault(key, BlockType.of(BlockKind.UNLISTED));
    }

    /** Learns from one prefab. */
    public void add(Grid grid, Blocks<Integer> words, BlockWord form, IntFunction<String> nameOfId) {
        Building building = new Building(grid, words, form, id -> modelOf(BlockTable.keyOf(nameOfId.apply(id))));
        pairs.count(building);
        models.forEach(model -> model.neighbours.startPrefab());
        building.blocks().forEach(block -> block.model().neighbours.add(building, block));
    }

    private @Nullable SharedModel modelOf(String key) {
        return typeOf(key).kind() == BlockKind.TERRAIN ? SharedModel.TERRAIN : modelsByKey.get(key);
    }

    /** Returns how many of the pairs found so far show a plane for a block. */
    public int pairsOf(String key, MirrorPlane plane) {
        SharedModel model = modelsByKey.get(key);
        return model == null ? 0 : model.pairs.of(plane);
    }

    /** Ends the survey, and returns the type of each key. */
    public Map<String, BlockType> conclude() {
        models.forEach(model -> model.offer(PlaneChoice.choose(model, hintFor(model), isPiece(model))));
        followSwaps();
        Map<String, BlockType> concluded = new HashMap<>(types);
        modelsByKey.forEach((key, model) -> {
            BlockType type = typeOf(key);
            boolean isDetailed = !model.isProp() && (labels.isDetailed(key) || labels.isDetailed(model.keys.get(0)));
            concluded.put(key, type.with(isDetailed ? BlockKind.DETAILED : type.kind(), model.mirroring));
        });
        return concluded;
    }

    private Mirroring hintFor(SharedModel model) {
        String key = model.keys.get(0);
        if (!model.isProp()) {
            return labelled(labels.planeOf(key).or(() -> WaterClues.planeOf(definitions, key)));
        } else if (isPiece(model)) {
            return labelled(labels.planeOf(key));
        }
        // Models that face along z inherit the sideways rule of placement too, as exit signs do from a porch light.
        return definitions
                .planeThroughFront(key)
                .or(() -> definitions.hasNoFront(key) ? Optional.of(MirrorPlane.X) : Optional.empty())
                .map(plane -> new Mirroring(plane, plane == MirrorPlane.X ? Source.FRONT : Source.LABEL))
                .orElseGet(() -> labelled(labels.planeOf(key)));
    }

    private boolean isPiece(SharedModel model) {
        return model.keys.stream().anyMatch(labels::isPiece);
    }

    private static Mirroring labelled(Optional<MirrorPlane> plane) {
        return plane.map(found -> new Mirroring(found, Source.LABEL)).orElse(Mirroring.DEFAULT);
    }

    /** A broken window faces as the whole one did, and an empty locker as the placeholder that it replaces. */
    private void followSwaps() {
        Map<SharedModel, Set<MirrorPlane>> planes = new LinkedHashMap<>();
        for (Definitions.Swap swap : definitions.swaps()) {
            SharedModel before = modelsByKey.get(swap.before());
            SharedModel after = modelsByKey.get(swap.after());
            if (before != null && after != null && areAlike(before, after)) {
                addPlaneOf(before, planes.computeIfAbsent(after, added -> EnumSet.noneOf(MirrorPlane.class)));
                addPlaneOf(after, planes.computeIfAbsent(before, added -> EnumSet.noneOf(MirrorPlane.class)));
            }
        }
        planes.forEach((model, found) -> {
            if (found.size() == 1
                    && model.mirroring.evidence().isGuess()
                    && model.possiblePlanes().containsAll(found)) {
                model.offer(new Mirroring(found.iterator().next(), Source.SWAPS));
            }
        });
    }

    /** A block with a twin is not mirrored onto itself, so its plane says nothing about one without. */
    private static boolean areAlike(SharedModel one, SharedModel other) {
        return one.isProp() == other.isProp()
                && one.footprint.equals(other.footprint)
                && one.type.twin().isEmpty() == other.type.twin().isEmpty();
    }

    private static void addPlaneOf(SharedModel model, Set<MirrorPlane> planes) {
        if (model.mirroring.evidence().isKnown()) {
            planes.add(model.mirroring.plane());
        }
    }
}
