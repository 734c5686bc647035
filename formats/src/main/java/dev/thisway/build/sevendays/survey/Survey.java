package dev.thisway.build.sevendays.survey;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockTable;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.survey.PairFinder.Pair;
import dev.thisway.cube.Grid;
import dev.thisway.sevendays.BlockWord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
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
    private final Hints hints;
    private final Map<String, BlockType> types = new TreeMap<>();
    private final Map<String, SharedModel> modelsByKey = new HashMap<>();
    private final List<SharedModel> models = new ArrayList<>();

    /** The identities of the pairs so far, since a repeat shows nothing new. */
    private final Set<Long> counted = new HashSet<>();

    /** @param earlier gives what an earlier survey found for a key, which stands until there is better evidence */
    public Survey(Definitions definitions, Function<String, Optional<BlockType>> earlier) {
        this.definitions = definitions;
        this.hints = new Hints(definitions);
        definitions.properties().keySet().forEach(key -> types.put(key, definitions.typeOf(key)));
        groupByModel();
        for (SharedModel model : models) {
            for (String key : model.keys) {
                earlier.apply(key).filter(known -> isSameBlock(known, key)).ifPresent(known -> {
                    model.offer(known.mirroring());
                    model.wasSurveyed = true;
                });
            }
        }
        for (SharedModel model : models) {
            if (model.isStated()) {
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
                model.isSolid |= definitions.fileOf(key).equals("cube");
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
        Collection<Pair> pairs = PairFinder.find(building);
        if (EditorMirror.isShownBy(pairs)) {
            return;
        }
        models.forEach(model -> model.pairs.startPrefab());
        for (Pair pair : pairs) {
            if (counted.add(pair.identity())) {
                pair.model().addPair(pair.reflection(), pair.isTurned());
            }
        }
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

    /** Returns how many of those pairs have two rotations, and so are not a block that was only repeated. */
    public int turnedPairsOf(String key, MirrorPlane plane) {
        SharedModel model = modelsByKey.get(key);
        return model == null ? 0 : model.pairs.turned(plane);
    }

    /** Returns how many of the prefabs so far show a block in new surroundings. */
    public int prefabsWith(String key) {
        SharedModel model = modelsByKey.get(key);
        return model == null ? 0 : model.neighbours.faces.prefabs();
    }

    /** Returns whether the prefabs so far agree on a wall or a top from which a plane would take a prop. */
    public boolean rulesOut(String key, MirrorPlane plane) {
        SharedModel model = modelsByKey.get(key);
        return model != null && new Veto(model, hints).strikes(plane);
    }

    /** Ends the survey, and returns the type of each key. */
    public Map<String, BlockType> conclude() {
        for (SharedModel model : models) {
            Mirroring chosen = PlaneChoice.choose(model, hints);
            // What an earlier survey doubted was doubted for what it saw, which the same data do not undo.
            boolean isNews = chosen.evidence().isSeen() && !EditorMirror.mayExplain(chosen, model.mirroring);
            if (!model.wasSurveyed || isNews) {
                model.offer(chosen);
            }
        }
        // Once so that no wrong plane is passed on, and once for the planes that were.
        heedWalls();
        Relatives.followSwaps(definitions, modelsByKey);
        Relatives.followFiles(models, definitions, hints);
        Relatives.followSeries(models, hints);
        heedWalls();
        Doubts.raise(models, definitions, hints);
        Map<String, BlockType> concluded = new HashMap<>(types);
        modelsByKey.forEach((key, model) -> {
            BlockType type = typeOf(key);
            concluded.put(
                    key,
                    type.with(
                            hints.isDetailed(model, key) ? BlockKind.DETAILED : type.kind(), mirroringOf(key, model)));
        });
        return concluded;
    }

    private void heedWalls() {
        Set<SharedModel> leaning = Leaning.follow(models, hints);
        leaning.addAll(Veto.apply(models, hints));
        Leaning.passOn(leaning, definitions.swaps(), modelsByKey);
    }

    private Mirroring mirroringOf(String key, SharedModel model) {
        Source source = model.mirroring.evidence().source();
        // The few neighbours of a curved piece may be alike in a plane that its own slope rules out.
        if (source == Source.NEIGHBOURS && WaterClues.slopeAgainst(definitions, key, model.mirroring.plane())) {
            return Mirroring.DEFAULT;
        }
        // With odd bounds, only a pair shows that a model's mirror image stands on the mirrored cell.
        boolean isInDoubt =
                (definitions.hasOddBounds(key) && source != Source.PAIRS) || definitions.hasMixedWidths(key);
        return isInDoubt ? new Mirroring(model.mirroring.plane(), Source.LABEL) : model.mirroring;
    }
}
