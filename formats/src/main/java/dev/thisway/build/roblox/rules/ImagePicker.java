package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks what a copy takes from one image. A part is taken unless another lies in its place, and brings along the models
 * above it and all that is in them. A part or model that stands in for an image gains what that has and it lacks.
 */
final class ImagePicker {
    private final RobloxScene scene;
    private final Rigs rigs;
    private final Followers followers;
    private final FileImages images;
    private final int image;

    /** The parts and models that another stands in for, and all that is in them. */
    private final BitSet merged = new BitSet();

    private final BitSet taken = new BitSet();

    /** The children that parents have so far, by their fingerprints. */
    private final Map<ImageInstance, Map<List<Object>, ImageInstance>> present = new HashMap<>();

    ImagePicker(RobloxScene scene, Rigs rigs, Followers followers, FileImages images, int image) {
        this.scene = scene;
        this.rigs = rigs;
        this.followers = followers;
        this.images = images;
        this.image = image;
    }

    void pick(SparedInstances spared) throws BadInputException {
        InstanceTree tree = scene.tree();
        spared.parts().forEach((part, standIn) -> merge(part, standIn.part()));
        spared.models().forEach(this::merge);
        // What refers to something is compared by that, so it waits until that is settled.
        BitSet waiting = new BitSet();
        for (boolean isSecondPass : List.of(false, true)) {
            for (int position = 0; position < tree.size(); position++) {
                int instance = tree.topDown(position);
                int parent = tree.parent(instance);
                if (!spared.holdsParts(instance) && parent != InstanceTree.NONE) {
                    merged.set(instance, merged.get(parent));
                }
                boolean waits = !spared.holdsParts(instance)
                        && ((parent != InstanceTree.NONE && waiting.get(parent))
                                || scene.isLink(instance)
                                || (merged.get(instance)
                                        && !images.targetsOf(instance).isEmpty()));
                waiting.set(instance, waits);
                if (waits == isSecondPass && isTaken(instance, parent, spared)) {
                    taken.set(instance);
                    images.identify(image, instance, new ImageInstance(image, instance));
                }
            }
        }
        images.take(image, taken);
    }

    private void merge(int instance, ImageInstance standIn) {
        merged.set(instance);
        images.identify(image, instance, standIn);
    }

    private boolean isTaken(int instance, int parent, SparedInstances spared) throws BadInputException {
        if (scene.family(instance).isFixed() || scene.isService(instance)) {
            return false;
        }
        if (spared.holdsParts(instance)) {
            return followers.follows(instance) && spared.isCopied(instance);
        }
        boolean isInTaken = parent != InstanceTree.NONE && taken.get(parent);
        if (isInTaken) {
            boolean joinsWhatIsNotDoubled = scene.family(instance) != ClassFamily.OTHER
                    && scene.isLink(instance)
                    && !images.targetsOf(instance).isEmpty()
                    && isPresent(instance, new ImageInstance(0, parent));
            return !joinsWhatIsNotDoubled;
        }
        // A rig or a tool that is not doubled is whole as it is.
        int whole = rigs.wholeOf(instance);
        if ((whole != InstanceTree.NONE && !spared.isCopied(whole)) || scene.family(instance) == ClassFamily.MESH) {
            return false;
        }
        return followers.follows(instance)
                && (merged.get(instance) || hasOwnPlace(instance))
                && !isPresent(instance, images.standingFor(image, parent));
    }

    private boolean hasOwnPlace(int instance) {
        ClassFamily family = scene.family(instance);
        if (family == ClassFamily.MODEL || scene.className(instance).equals("Camera")) {
            return false;
        }
        return scene.isLink(instance)
                || !PropertyRule.of(scene.className(instance), family).isEmpty();
    }

    private boolean isPresent(int instance, ImageInstance parent) throws BadInputException {
        Map<List<Object>, ImageInstance> children = present.get(parent);
        if (children == null) {
            children = new HashMap<>();
            for (ImageInstance child : images.childrenOf(parent)) {
                if (scene.family(child.instance()) != ClassFamily.PART) {
                    children.putIfAbsent(images.fingerprint(child), child);
                }
            }
            present.put(parent, children);
        }
        ImageInstance same = children.get(images.fingerprint(new ImageInstance(image, instance)));
        if (same != null) {
            images.identify(image, instance, same);
        }
        return same != null;
    }
}
