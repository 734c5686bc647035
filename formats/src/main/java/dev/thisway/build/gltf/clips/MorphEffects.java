package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.data.DracoMeshes;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Where each morph target of a mesh moves it and which way, on average. That is enough to tell left from right. */
final class MorphEffects {
    /** Averages shift with the seams of a mesh, so these are loose. The first is a part of the mesh's size. */
    private static final double PLACE = 0.03;

    private static final double DIRECTION = 0.2;

    private final Extent box;

    /** Sums over the vertices: of how far each moves, of its place times that, and of its offset. */
    private final double[] amounts;

    private final Vec3[] places;
    private final Vec3[] offsets;

    private boolean isUnread;

    MorphEffects(Model model, JsonObject mesh, Affine frame) {
        box = Extent.ofMesh(model, mesh).orElse(Extent.at(Vec3.ZERO)).under(frame);
        amounts = new double[mesh.at("primitives", 0).list("targets").size()];
        places = new Vec3[amounts.length];
        Arrays.fill(places, Vec3.ZERO);
        offsets = places.clone();
        for (JsonObject primitive : mesh.objects("primitives")) {
            List<JsonObject> targets = primitive.objects("targets");
            Optional<double[]> read = DracoMeshes.positionsOf(model, primitive);
            isUnread |= read.isEmpty() && primitive.hasExtension(DracoMeshes.EXTENSION);
            double[] points = read.orElse(new double[0]);
            for (int target = 0; target < Math.min(targets.size(), amounts.length); target++) {
                if (targets.get(target).has("POSITION")) {
                    add(
                            target,
                            points,
                            model.accessor(targets.get(target), "POSITION")
                                    .expect(3)
                                    .read(),
                            frame);
                }
            }
        }
    }

    private void add(int target, double[] points, double[] moves, Affine frame) {
        for (int at = 0; at < Math.min(points.length, moves.length); at += 3) {
            if (moves[at] != 0 || moves[at + 1] != 0 || moves[at + 2] != 0) {
                Vec3 offset = frame.directionToWorld(Poses.vector(moves, at));
                amounts[target] += offset.length();
                places[target] = places[target].plus(
                        frame.pointToWorld(Poses.vector(points, at)).times(offset.length()));
                offsets[target] = offsets[target].plus(offset);
            }
        }
    }

    /** Returns whether some of the mesh is compressed in a way that cannot be decoded. */
    boolean isUnread() {
        return isUnread;
    }

    /** Returns the plane through the middle of this mesh and another. */
    Plane between(MorphEffects other, Vec3 normal) {
        return new Plane(
                normal,
                normal.dot(box.with(other.box.min()).with(other.box.max()).center()));
    }

    /** Returns whether a target is the image of one of another mesh, or of this one. */
    boolean isImage(int target, MorphEffects other, int source, Plane plane) {
        double amount = amounts[target];
        double otherAmount = other.amounts[source];
        if (amount == 0 || otherAmount == 0) {
            return amount == otherAmount;
        }
        double apart = plane.gap(places[target].dividedBy(amount), other.places[source].dividedBy(otherAmount));
        double askew = new Plane(plane.normal(), 0)
                .gap(offsets[target].dividedBy(amount), other.offsets[source].dividedBy(otherAmount));
        return apart <= PLACE * box.size().length() && askew <= DIRECTION;
    }
}
