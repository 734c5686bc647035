package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Settles which parts and models of one image are left out, because another is in their place. A part is doubled all
 * the same where a copy would not be whole without it.
 */
final class SparedInstances {
    private final RobloxScene scene;
    private final InstanceTree tree;
    private final Scope scope;
    private final Rigs rigs;
    private final Map<Integer, Occupants.Occupant> parts;
    private final Map<Integer, ImageInstance> models = new HashMap<>();

    /** The parts of the scope and what is above them; and those of these that are copied. */
    private final BitSet withParts = new BitSet();

    private final BitSet copied = new BitSet();

    /** What must be copied if an instance is. */
    private final Map<Integer, List<Integer>> needs = new HashMap<>();

    /** Takes the parts that have another in their place, and removes from them those that are needed. */
    SparedInstances(
            RobloxScene scene, Scope scope, Rigs rigs, FileImages images, Map<Integer, Occupants.Occupant> parts)
            throws BadInputException {
        this.scene = scene;
        this.tree = scene.tree();
        this.scope = scope;
        this.rigs = rigs;
        this.parts = parts;
        Deque<Integer> wanted = new ArrayDeque<>();
        for (int part : scope.parts()) {
            tree.markUpwards(part, withParts);
            if (!parts.containsKey(part)) {
                wanted.add(part);
            }
        }
        if (!parts.isEmpty()) {
            findModels(images);
            keepRigsWhole();
            keepWhatIsReferredTo(images);
        }
        while (!wanted.isEmpty()) {
            copy(wanted.remove(), wanted);
            if (wanted.isEmpty() && !parts.isEmpty()) {
                fillEmptyModels(wanted);
            }
        }
    }

    /** Returns the parts that are left out, each with the part that is in its place. */
    Map<Integer, Occupants.Occupant> parts() {
        return parts;
    }

    /** Returns the models that are left out, each with the model that takes in its image's contents. */
    Map<Integer, ImageInstance> models() {
        return models;
    }

    boolean holdsParts(int instance) {
        return withParts.get(instance);
    }

    /** Returns whether a part, or an instance that holds parts, is copied. */
    boolean isCopied(int instance) {
        return copied.get(instance);
    }

    /** A model is where its PrimaryPart is. So half a car becomes one whole car. */
    private void findModels(FileImages images) throws BadInputException {
        Map<Integer, Integer> byPrimaryPart = new HashMap<>();
        for (int model : scene.all(ClassFamily.MODEL)) {
            if (scope.contains(model) && rigs.wholeOf(model) == InstanceTree.NONE) {
                byPrimaryPart.putIfAbsent(scene.reference(model, "PrimaryPart"), model);
            }
        }
        for (int model : scene.all(ClassFamily.MODEL)) {
            int primary = scene.reference(model, "PrimaryPart");
            if (scope.contains(model) && rigs.wholeOf(model) == InstanceTree.NONE && parts.containsKey(primary)) {
                ImageInstance there = parts.get(primary).part();
                Integer other =
                        there.instance() == primary ? Integer.valueOf(model) : byPrimaryPart.get(there.instance());
                if (other != null) {
                    models.put(model, images.standingFor(there.image(), other));
                }
            }
        }
    }

    /** Half a rig would not work, nor would a tool without its handle. */
    private void keepRigsWhole() {
        for (int part : scope.parts()) {
            int whole = rigs.wholeOf(part);
            if (whole != InstanceTree.NONE) {
                need(part, whole);
                need(whole, part);
            }
        }
    }

    /** A joint may hold to the part that stands in. Any other reference within what is copied must stay within it. */
    private void keepWhatIsReferredTo(FileImages images) {
        int[] holders = tree.nearestAmong(withParts.stream().toArray());
        for (int user = 0; user < tree.size(); user++) {
            if (scope.contains(user) && holders[user] != InstanceTree.NONE && !scene.isLink(user)) {
                for (int target : images.targetsOf(user)) {
                    if (scope.contains(target) && isCopiedAround(holders[user], target)) {
                        need(holders[user], holders[target]);
                    }
                }
            }
        }
    }

    /** Returns whether copying an instance copies something that holds the target. */
    private boolean isCopiedAround(int instance, int target) {
        Set<Integer> aboveTarget = new HashSet<>();
        for (int at = tree.parent(target); at != InstanceTree.NONE; at = tree.parent(at)) {
            aboveTarget.add(at);
        }
        int at = instance;
        while (at != target && !aboveTarget.contains(at) && isCopiedWithChild(tree.parent(at))) {
            at = tree.parent(at);
        }
        return aboveTarget.contains(at) && (at != instance || canBeCopied(at));
    }

    private boolean isCopiedWithChild(int parent) {
        return canBeCopied(parent) && !parts.containsKey(parent) && !models.containsKey(parent);
    }

    private boolean canBeCopied(int instance) {
        return scope.contains(instance) && !scene.family(instance).isFixed() && !scene.isService(instance);
    }

    private void need(int instance, int needed) {
        needs.computeIfAbsent(instance, added -> new ArrayList<>()).add(needed);
    }

    /** A model that is needed, and has no part of its own to copy, would be empty. */
    private void fillEmptyModels(Deque<Integer> wanted) {
        BitSet filled = new BitSet();
        for (int part : scope.parts()) {
            if (copied.get(part)) {
                tree.markUpwards(part, filled);
            }
        }
        int[] empty = tree.nearestAmong(
                copied.stream().filter(instance -> !filled.get(instance)).toArray());
        withParts.stream()
                .filter(instance -> empty[instance] != InstanceTree.NONE && !copied.get(instance))
                .forEach(wanted::add);
    }

    private void copy(int instance, Deque<Integer> wanted) {
        if (copied.get(instance)) {
            return;
        }
        copied.set(instance);
        parts.remove(instance);
        models.remove(instance);
        wanted.addAll(needs.getOrDefault(instance, List.of()));
        if (isCopiedWithChild(tree.parent(instance))) {
            wanted.add(tree.parent(instance));
        }
    }
}
