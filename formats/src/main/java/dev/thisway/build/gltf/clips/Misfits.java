package dev.thisway.build.gltf.clips;

import dev.thisway.build.Place;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.scene.GltfCause;
import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.build.gltf.scene.Property;
import dev.thisway.build.gltf.scene.Track;
import dev.thisway.build.spi.Tally;
import java.util.BitSet;
import java.util.List;

/** Reports the joints in which a rig is not symmetric. */
final class Misfits {
    private Misfits() {}

    /** A joint with no partner is harmless as long as no clip moves it, since it then only follows its parent. */
    static void report(Model model, Skeleton skeleton, Symmetries symmetries, JointMaps maps, Tally tally) {
        BitSet lone = new BitSet();
        BitSet lost = new BitSet();
        RigidParts parts = new RigidParts(model, skeleton);
        for (List<Integer> group : skeleton.groups()) {
            for (int node : group) {
                int partner = symmetries.partnerOf(node);
                if (!symmetries.pairingOf(node).fits(node) || maps.differsInScale(node)) {
                    boolean isLone = partner == Nodes.NONE || (partner == node && !maps.differsInScale(node));
                    (isLone ? lone : lost).set(node);
                } else if (!skeleton.isInSkin(node)
                        && maps.isAskew(node)
                        && parts.differ(node, partner, symmetries.pairingOf(node).plane)) {
                    (partner == node ? lone : lost).set(node);
                }
            }
        }
        for (Track track : Track.all(model)) {
            if (track.property().isPresent() && lone.get(track.node()) && moves(track, skeleton.nodes)) {
                lost.set(track.node());
            }
        }
        for (int node : lost.stream().toArray()) {
            Place place = Place.named(skeleton.nodes.json(node).pointer(), skeleton.rest[node].position());
            tally.add(GltfCause.ASYMMETRY, skeleton.nodes.label(node), 1, place);
        }
    }

    private static boolean moves(Track track, Nodes nodes) {
        Property property = track.property().orElseThrow();
        int width = property.components();
        double[] rest = Poses.rest(nodes.json(track.node()), property);
        double[] keys = track.output().expect(width).read();
        for (int key = 0; key < keys.length / width; key++) {
            boolean isTangent = track.isCubic() && key % 3 != 1;
            if (Holds.differs(keys, key * width, isTangent ? new double[width] : rest)) {
                return true;
            }
        }
        return false;
    }
}
