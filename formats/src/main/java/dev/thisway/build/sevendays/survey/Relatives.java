package dev.thisway.build.sevendays.survey;

import static dev.thisway.build.sevendays.catalog.MirrorPlane.X;

import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Axis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Passes a plane from models that prefabs show to related ones that they do not. */
final class Relatives {
    /** So many that agree are no chance. */
    private static final int SEVERAL = 3;

    private Relatives() {}

    /** A broken window faces as the whole one did, and an empty locker as the placeholder that it replaces. */
    static void followSwaps(Definitions definitions, Map<String, SharedModel> modelsByKey) {
        Map<SharedModel, Set<SharedModel>> replacements = new LinkedHashMap<>();
        Map<SharedModel, Set<SharedModel>> partners = new LinkedHashMap<>();
        for (Definitions.Swap swap : definitions.swaps()) {
            SharedModel before = modelsByKey.get(swap.before());
            SharedModel after = modelsByKey.get(swap.after());
            if (before != null && after != null && before != after && areAlike(before, after)) {
                if (swap.isOfPlaceholder()) {
                    link(replacements, before, after);
                }
                // A mod adds its models to the game's lists without turning them to match.
                if (definitions.modBundleOf(swap.before()).equals(definitions.modBundleOf(swap.after()))) {
                    link(partners, before, after);
                    link(partners, after, before);
                }
            }
        }
        // A player never sees a placeholder, so the plane of what replaces it outranks its own.
        pass(replacements, SEVERAL, (model, plane) -> plane != model.mirroring.plane() && !model.isStated());
        pass(partners, 1, Relatives::mayTake);
    }

    /** Gives each model the plane on which the known ones among its others agree. */
    private static void pass(
            Map<SharedModel, Set<SharedModel>> links, int fewest, BiPredicate<SharedModel, MirrorPlane> takes) {
        Map<SharedModel, MirrorPlane> found = new LinkedHashMap<>();
        links.forEach((model, others) -> {
            List<MirrorPlane> planes = knownPlanes(others);
            if (agree(planes, fewest)
                    && model.possiblePlanes().contains(planes.get(0))
                    && takes.test(model, planes.get(0))) {
                found.put(model, planes.get(0));
            }
        });
        found.forEach((model, plane) -> model.take(new Mirroring(plane, Source.SWAPS)));
    }

    /** A relative may have two planes, of which the model has the other. So nothing may point elsewhere. */
    private static boolean mayTake(SharedModel model, MirrorPlane plane) {
        Source source = model.mirroring.evidence().source();
        boolean isOpen = source == Source.DEFAULT || (source == Source.LABEL && model.mirroring.plane() == plane);
        return isOpen && !model.wasSurveyed && !new Sightings(model).speakAgainst(plane);
    }

    /** A model that is only raised, or pushed forward or back, is as alike left and right as it was. */
    static void followFiles(List<SharedModel> models, Definitions definitions, Hints hints) {
        Map<List<Object>, List<SharedModel>> byFile = new LinkedHashMap<>();
        for (SharedModel model : models) {
            if (model.isProp() && model.twin == model) {
                String key = model.keys.get(0);
                List<Object> look =
                        List.of(definitions.fileOf(key), model.footprint.size().x(), hints.shiftOf(key, Axis.X) + 0.0);
                byFile.computeIfAbsent(look, added -> new ArrayList<>()).add(model);
            }
        }
        for (List<SharedModel> members : byFile.values()) {
            List<MirrorPlane> planes = knownPlanes(members);
            boolean isSeen = members.stream()
                    .anyMatch(model -> model.mirroring.evidence().isSeen());
            if (isSeen && agree(planes, 1) && planes.get(0) == X) {
                members.stream()
                        .filter(model -> mayFollow(model, hints))
                        .forEach(model -> model.offer(new Mirroring(X, new Evidence(Source.FILE, planes.size()))));
            }
        }
    }

    /** The fifteenth sign of a series faces as the others do, unless the little that was seen of it says otherwise. */
    static void followSeries(List<SharedModel> models, Hints hints) {
        Map<String, List<SharedModel>> series = new LinkedHashMap<>();
        for (SharedModel model : models) {
            hints.seriesOf(model)
                    .ifPresent(name -> series.computeIfAbsent(name, added -> new ArrayList<>())
                            .add(model));
        }
        for (List<SharedModel> members : series.values()) {
            // A letter such as E has a second plane, which says nothing about where the letters face.
            List<MirrorPlane> planes = members.stream()
                    .filter(model -> model.mirroring.evidence().isSeen())
                    .map(model -> model.mirroring.plane())
                    .filter(plane -> members.get(0).isProp() || plane != MirrorPlane.Y)
                    .toList();
            if (agree(planes, SEVERAL) && planes.get(0) == X) {
                members.stream()
                        .filter(model -> mayFollow(model, hints))
                        .forEach(model -> model.offer(new Mirroring(X, new Evidence(Source.SERIES, planes.size()))));
            }
        }
    }

    private static boolean mayFollow(SharedModel model, Hints hints) {
        return model.twin == model && !(model.isProp() && hints.isPiece(model)) && mayTake(model, X);
    }

    private static void link(Map<SharedModel, Set<SharedModel>> links, SharedModel from, SharedModel to) {
        links.computeIfAbsent(from, added -> new LinkedHashSet<>()).add(to);
    }

    /** A block with a twin is not mirrored onto itself, so its plane says nothing about one without. */
    private static boolean areAlike(SharedModel one, SharedModel other) {
        return one.isProp() == other.isProp()
                && one.footprint.equals(other.footprint)
                && one.type.twin().isEmpty() == other.type.twin().isEmpty();
    }

    private static List<MirrorPlane> knownPlanes(Collection<SharedModel> models) {
        return models.stream()
                .filter(model -> model.mirroring.evidence().isKnown())
                .map(model -> model.mirroring.plane())
                .toList();
    }

    private static boolean agree(List<MirrorPlane> planes, int fewest) {
        return planes.size() >= fewest && Set.copyOf(planes).size() == 1;
    }
}
