package dev.thisway.build.gltf.bake;

import dev.thisway.build.gltf.data.Accessor;
import dev.thisway.build.gltf.data.AccessorUsers;
import dev.thisway.build.gltf.data.DracoMeshes;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Additions;
import dev.thisway.build.gltf.scene.Extension;
import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.build.gltf.scene.Property;
import dev.thisway.build.gltf.scene.Track;
import dev.thisway.cube.Axis;
import dev.thisway.rig.PoseMap;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses how each node's own axes change. As a rule they turn with the world, so that vertices really turn and a node
 * without a rotation gains none. Where they cannot, the node and all below it keep theirs, and it takes the turn itself.
 */
final class OwnAxes {
    /** Scales that differ by less, in proportion, were one number before an exporter rounded them. */
    private static final double EVEN = 2e-6;

    private final Model model;
    private final Nodes nodes;
    private final Motion motion;
    private final PoseMap turning;
    private final boolean isOblique;
    private final boolean keepsAll;
    private final BitSet kept = new BitSet();

    OwnAxes(Model model, Nodes nodes, List<Track> tracks, Motion motion, boolean keepsAll) {
        this.model = model;
        this.nodes = nodes;
        this.motion = motion;
        this.keepsAll = keepsAll;
        this.turning = PoseMap.of(new Affine(Vec3.ZERO, motion.turn()), motion.turn());
        this.isOblique = turning.shearOf(new Vec3(1, 2, 3)) != 0;
        if (keepsAll) {
            kept.set(0, nodes.count());
        } else if (!motion.turn().equals(motion.leastChange())) {
            choose(tracks);
        }
    }

    private void choose(List<Track> tracks) {
        Set<JsonObject> fixedMeshes = new HashSet<>();
        for (JsonObject mesh : model.root().objects("meshes")) {
            if (isFixed(mesh)) {
                fixedMeshes.add(mesh);
            }
        }
        BitSet skinned = new BitSet();
        for (int node = 0; node < nodes.count(); node++) {
            JsonObject json = nodes.json(node);
            boolean hasFixedMesh = json.has("mesh") && fixedMeshes.contains(model.follow(json, "mesh", "meshes"));
            kept.set(
                    node,
                    hasFixedMesh || Nodes.isAimed(model, json) || holdsOwnAxes(json) || (isOblique && shears(json)));
            skinned.set(node, json.has("skin"));
        }
        for (Track track : tracks) {
            if (isOblique && track.path().equals(Property.SCALE.member()) && shears(track.output())) {
                kept.set(track.node());
            }
        }
        nodes.addDescendants(kept);
        // Meshes that share a skin share its bind matrices, and so need the same axes.
        if (kept.intersects(skinned)) {
            kept.or(skinned);
            nodes.addDescendants(kept);
        }
    }

    private boolean isFixed(JsonObject mesh) {
        for (JsonObject primitive : mesh.objects("primitives")) {
            if (primitive.hasExtension(Extension.SPLATS) || primitive.hasExtension(DracoMeshes.EXTENSION)) {
                return true;
            }
            for (JsonObject attributes : AccessorUsers.attributeSets(primitive)) {
                if (!Attributes.privateVectors(model, attributes).isEmpty()) {
                    return true;
                }
            }
        }
        return holdsOwnAxes(mesh);
    }

    /** What is not understood is most likely in its node's axes, and so most likely right if those stay. */
    private boolean holdsOwnAxes(JsonObject object) {
        for (Additions.Use use : Additions.in(object).extensions()) {
            Extension kind = Extension.named(use.name());
            if (kind != Extension.FOLLOWS && kind != Extension.UNMIRRORED) {
                return true;
            }
        }
        return !Attributes.privateVectors(model, AccessorUsers.instancesOf(object))
                .isEmpty();
    }

    private boolean shears(JsonObject node) {
        JsonObject instances = AccessorUsers.instancesOf(node);
        if (instances.has(Property.SCALE.name()) && shears(model.accessor(instances, Property.SCALE.name()))) {
            return true;
        }
        Matrix3 m = Poses.local(node).matrix();
        Vec3 lengths = new Vec3(
                m.column(Axis.X).length(),
                m.column(Axis.Y).length(),
                m.column(Axis.Z).length());
        return shears(node.has("matrix") ? lengths : Poses.vector(Property.SCALE.in(node), 0));
    }

    private boolean shears(Accessor scales) {
        double[] numbers = scales.expect(3).read();
        for (int at = 0; at < numbers.length; at += 3) {
            if (shears(Poses.vector(numbers, at))) {
                return true;
            }
        }
        return false;
    }

    private boolean shears(Vec3 scale) {
        return turning.shearOf(scale) > EVEN * scale.length();
    }

    /** Returns the change of a node's own axes, or of the world's for {@link Nodes#NONE}. */
    Matrix3 of(int node) {
        return node != Nodes.NONE && kept.get(node) ? motion.leastChange() : motion.turn();
    }

    /** Returns the change for a mesh or skin that no node uses. */
    Matrix3 ofUnused(JsonObject object) {
        return keepsAll || isFixed(object) ? motion.leastChange() : motion.turn();
    }

    /** Returns how many nodes took the turn into their own rotation. */
    int countTakingTheTurn() {
        int count = 0;
        for (int node = 0; node < nodes.count(); node++) {
            count += of(node).equals(of(nodes.parent(node))) ? 0 : 1;
        }
        return count;
    }
}
