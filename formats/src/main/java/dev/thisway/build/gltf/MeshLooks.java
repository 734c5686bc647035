package dev.thisway.build.gltf;

import dev.thisway.build.gltf.data.DracoMeshes;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.build.gltf.scene.Nodes;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.build.gltf.scene.Triangles;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Colour;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.Shape;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws a model at rest: a part for each mesh where it is used, without textures or morphs. */
final class MeshLooks {
    private static final int MOST_TRIANGLES = 300_000;

    /** A mesh within a cell of side 1, and what takes that cell to the mesh's own box. */
    private record Solid(Shape shape, Affine fromCell) {}

    private final Model model;
    private final Affine[] world;
    private final Map<JsonObject, Optional<Solid>> solids = new HashMap<>();
    private long trianglesLeft = MOST_TRIANGLES;

    private MeshLooks(Model model, Nodes nodes) {
        this.model = model;
        this.world = nodes.inWorld(Poses::local);
    }

    /** It may change the model that it is given. */
    static Appearance of(Model model) {
        DracoMeshes.decodeAll(model);
        Nodes nodes = new Nodes(model);
        MeshLooks meshes = new MeshLooks(model, nodes);
        List<Look> looks = new ArrayList<>();
        List<Affine> parts = new ArrayList<>();
        for (int node = 0; node < nodes.count(); node++) {
            JsonObject json = nodes.json(node);
            Optional<Solid> solid = json.has("mesh") ? meshes.solidOf(json) : Optional.empty();
            for (Affine instance : solid.isEmpty() ? List.<Affine>of() : Poses.instances(model, json)) {
                Affine frame = json.has("skin") ? Affine.IDENTITY : instance.then(meshes.world[node]);
                String name = nodes.label(node);
                looks.add(new Look(name, "", Colour.fromName(name), solid.get().shape, Shape.NONE, Shape.NONE, null));
                parts.add(solid.get().fromCell.then(frame));
            }
        }
        return new Appearance(GltfProfile.GAME.compass(), looks, List.of(), parts);
    }

    /** A skinned mesh is made in the world's space, and so for each node anew. */
    private Optional<Solid> solidOf(JsonObject node) {
        JsonObject mesh = model.follow(node, "mesh", "meshes");
        return solids.computeIfAbsent(node.has("skin") ? node : mesh, any -> {
            List<JsonObject> primitives = mesh.objects("primitives");
            primitives.removeIf(primitive -> Triangles.count(model, primitive) == 0);
            long triangles = primitives.stream()
                    .mapToLong(it -> Triangles.count(model, it))
                    .sum();
            if (triangles == 0 || triangles > trianglesLeft) {
                return Extent.ofMesh(model, mesh).map(box -> new Solid(Shape.CUBE, fromCell(box)));
            }
            trianglesLeft -= triangles;
            List<Vec3> corners = new ArrayList<>();
            primitives.forEach(primitive -> corners.addAll(cornersOf(primitive, node)));
            Affine fromCell = fromCell(corners.stream()
                    .map(Extent::at)
                    .reduce((a, b) -> a.with(b.min()))
                    .orElseThrow());
            return Optional.of(new Solid(new Shape(corners).mapped(fromCell.inverse()), fromCell));
        });
    }

    /** A flat box is given a little depth, so that there is a way back. */
    private static Affine fromCell(Extent box) {
        Vec3 size = box.size().plus(Vec3.ONE.times(1e-6 * box.size().length() + 1e-12));
        return new Affine(box.center(), Matrix3.ofDiagonal(size));
    }

    private List<Vec3> cornersOf(JsonObject primitive, JsonObject node) {
        JsonObject attributes = primitive.object("attributes");
        double[] numbers = model.accessor(attributes, "POSITION").expect(3).read();
        Vec3[] points = new Vec3[numbers.length / 3];
        Arrays.setAll(points, vertex -> Poses.vector(numbers, 3 * vertex));
        if (node.has("skin") && attributes.has("JOINTS_0") && attributes.has("WEIGHTS_0")) {
            skin(points, attributes, model.follow(node, "skin", "skins"));
        }
        List<Vec3> corners = new ArrayList<>();
        for (int corner : Triangles.cornersOf(model, primitive)) {
            corners.add(corner >= 0 && corner < points.length ? points[corner] : Vec3.ZERO);
        }
        return corners;
    }

    private void skin(Vec3[] points, JsonObject attributes, JsonObject skin) {
        int[] joints = skin.indexes("joints", world.length);
        List<Affine> inverseBinds = Poses.inverseBinds(model, skin);
        double[] slots = model.accessor(attributes, "JOINTS_0").expect(4).read();
        double[] weights = model.accessor(attributes, "WEIGHTS_0").expect(4).read();
        for (int vertex = 0; vertex < Math.min(points.length, Math.min(slots.length, weights.length) / 4); vertex++) {
            Vec3 sum = Vec3.ZERO;
            double total = 0;
            for (int at = 4 * vertex; at < 4 * vertex + 4; at++) {
                int slot = (int) slots[at];
                if (weights[at] > 0 && slot >= 0 && slot < joints.length) {
                    Vec3 inJoint = inverseBinds.get(slot).pointToWorld(points[vertex]);
                    sum = sum.plus(world[joints[slot]].pointToWorld(inJoint).times(weights[at]));
                    total += weights[at];
                }
            }
            points[vertex] = total > 0 ? sum.dividedBy(total) : points[vertex];
        }
    }
}
