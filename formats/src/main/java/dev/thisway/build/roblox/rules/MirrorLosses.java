package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.List;

/** Reports what a mirror puts in the right place but cannot turn into its mirror image. */
final class MirrorLosses {
    private static final List<String> ASSET_PROPERTIES = List.of("MeshId", "MeshID", "MeshContent", "AssetId");

    private final Scene scene;
    private final Movers movers;
    private final Findings findings;

    MirrorLosses(Scene scene, Movers movers, Findings findings) {
        this.scene = scene;
        this.movers = movers;
        this.findings = findings;
    }

    void report() throws BadInputException {
        for (int part : scene.parts()) {
            if (movers.moves(part)) {
                reportPart(part);
            }
        }
        for (int mesh : scene.all(Family.MESH)) {
            if (movers.moves(mesh)) {
                reportMesh(mesh);
            }
        }
        reportClasses(RobloxCause.MESHES, "CharacterMesh");
        reportClasses(RobloxCause.ARTWORK, "Decal", "Texture", "SurfaceGui", "AdGui");
        double[] size = new double[ValueType.VECTOR.width()];
        for (int model : scene.all(Family.MODEL)) {
            Column distant = scene.table(model).column("ModelMeshSize", ValueType.VECTOR);
            if (movers.moves(model) && distant.has(scene.row(model))) {
                distant.read(scene.row(model), size);
                if (size[0] != 0) {
                    findings.note("the simplified meshes that stand in for distant models are not mirrored");
                }
            }
        }
    }

    private void reportClasses(RobloxCause cause, String... classNames) throws BadInputException {
        for (int instance : scene.all(classNames)) {
            if (movers.moves(instance)) {
                findings.add(cause, scene.className(instance), instance);
            }
        }
    }

    private void reportPart(int part) throws BadInputException {
        Solid shape = Solid.ofPart(scene.table(part), scene.row(part));
        if (shape == Solid.TRUSS) {
            findings.add(RobloxCause.ARTWORK, scene.className(part), part);
        } else if (shape == Solid.UNKNOWN) {
            findings.add(RobloxCause.MESHES, scene.className(part) + " of an unknown shape", part);
        } else if (shape == Solid.MESH) {
            String asset = assetOf(part);
            findings.add(RobloxCause.MESHES, asset.isEmpty() ? scene.className(part) + " with no asset" : asset, part);
        }
    }

    private void reportMesh(int mesh) throws BadInputException {
        Solid look = Solid.ofMesh(scene.table(mesh), scene.row(mesh));
        int part = scene.tree().parent(mesh);
        if (look == Solid.UNKNOWN) {
            findings.add(RobloxCause.MESHES, scene.className(mesh) + " of an unknown shape", mesh);
        } else if (look == Solid.MESH && !assetOf(mesh).isEmpty()) {
            findings.add(RobloxCause.MESHES, assetOf(mesh), mesh);
        } else if (look.isOneSided() && scene.family(part) == Family.PART) {
            Solid solid = Solid.ofPart(scene.table(part), scene.row(part));
            if (solid.isOneSided() && solid.flip() != look.flip()) {
                findings.add(RobloxCause.MESHES, scene.className(part) + " that collides as another shape", mesh);
            }
        }
    }

    private String assetOf(int instance) throws BadInputException {
        for (String property : ASSET_PROPERTIES) {
            String asset =
                    scene.table(instance).text(property, scene.row(instance)).strip();
            if (!asset.isEmpty()) {
                return asset;
            }
        }
        return "";
    }
}
