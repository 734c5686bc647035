package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks what a copy takes from one image. A part is taken unless another lies in its place, and brings along the models
 * above it and all that is in them. What has a place of its own on a part that is not doubled, such as an attachment or
 * a decal, goes onto that part, unless it is there too.
 */
final class ImagePicker {
    private final RobloxScene scene;
    private final Rigs rigs;
    private final Followers followers;
    private final FileImages images;
    private final int image;

    /** The parts of the scope and what is above them; and the same for only the parts that are taken. */
    private final BitSet withParts = new BitSet();

    private final BitSet withTakenParts = new BitSet();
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

    void pick(Map<Integer, Occupants.Occupant> standIns) throws BadInputException {
        InstanceTree tree = scene.tree();
        for (int part : scene.parts()) {
            Occupants.Occupant standIn = standIns.get(part);
            if (followers.moves(part)) {
                tree.markUpwards(part, withParts);
                if (standIn == null) {
                    tree.markUpwards(part, withTakenParts);
                } else {
                    images.identify(image, part, standIn.part());
                }
            }
        }
        // A joint is compared by its ends, so it waits until they are settled.
        BitSet waiting = new BitSet();
        for (boolean isSecondPass : List.of(false, true)) {
            for (int position = 0; position < tree.size(); position++) {
                int instance = tree.topDown(position);
                int parent = tree.parent(instance);
                boolean waits = (parent != InstanceTree.NONE && waiting.get(parent)) || isLink(instance);
                waiting.set(instance, waits);
                if (waits == isSecondPass && !standIns.containsKey(instance) && isTaken(instance, parent)) {
                    taken.set(instance);
                    images.identify(image, instance, new ImageInstance(image, instance));
                }
            }
        }
        images.take(image, taken);
    }

    private boolean isLink(int instance) {
        ClassFamily family = scene.family(instance);
        return family == ClassFamily.JOINT
                || family == ClassFamily.WELD_CONSTRAINT
                || family == ClassFamily.CONSTRAINT
                || scene.table(instance).has("Part0")
                || scene.table(instance).has("Adornee");
    }

    private boolean isTaken(int instance, int parent) throws BadInputException {
        if (scene.family(instance).isFixed() || scene.isService(instance)) {
            return false;
        }
        if (withParts.get(instance)) {
            return followers.follows(instance) && withTakenParts.get(instance);
        }
        boolean isInTaken = parent != InstanceTree.NONE && taken.get(parent);
        if (isInTaken) {
            boolean joinsWhatIsNotDoubled = scene.family(instance) != ClassFamily.OTHER
                    && isLink(instance)
                    && images.refersToAnything(instance)
                    && isPresent(instance, new ImageInstance(0, parent));
            return !joinsWhatIsNotDoubled;
        }
        return followers.follows(instance)
                && hasOwnPlace(instance)
                && !isPresent(instance, images.standingFor(image, parent));
    }

    /** A rig or a tool that is not doubled is whole as it is. */
    private boolean hasOwnPlace(int instance) {
        ClassFamily family = scene.family(instance);
        if (family == ClassFamily.MODEL
                || family == ClassFamily.MESH
                || scene.className(instance).equals("Camera")
                || (rigs.wholeOf(instance) != InstanceTree.NONE && !withTakenParts.get(rigs.wholeOf(instance)))) {
            return false;
        }
        return isLink(instance)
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
