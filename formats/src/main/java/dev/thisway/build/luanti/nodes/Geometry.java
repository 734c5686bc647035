package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import dev.thisway.luanti.Param2Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Derives each node's symmetries from its definition. */
final class Geometry {
    private static final Symmetry ROTATIONS = Symmetry.where(turn -> !turn.isMirror());
    private static final Symmetry FRONT_BACK = Symmetry.generatedBy(Orientation.mirror(Axis.Z));
    private static final Symmetry TOP_BOTTOM = Symmetry.generatedBy(Orientation.mirror(Axis.Y));

    private final Map<String, MeshVertices> meshes;

    // A game has thousands of nodes but only hundreds of shapes.
    private final Map<Figure, Symmetry> symmetries = new HashMap<>();
    private final Map<String, Symmetry> meshSymmetries = new HashMap<>();
    private final Map<String, Symmetry> roughMeshSymmetries = new HashMap<>();
    private final Map<List<Object>, MirrorPlane> planes = new HashMap<>();
    private final Map<Ports, Wiring.State> wirings = new HashMap<>();

    Geometry(Map<String, MeshVertices> meshes) {
        this.meshes = meshes;
    }

    NodeKind kindOf(Definition node, Ruling ruling) {
        Param2Type type = ruling.type().orElse(node.type());
        Symmetry shape = ruling.shape()
                .orElseGet(() -> ruling.differsInFaces() ? symmetryOf(node.faces()) : shapeSymmetry(node));
        boolean isMountedStructure = type.isWallmounted() && isStructure(node, ruling, shape);
        Optional<Symmetry> ownOutline = isMountedStructure
                ? Optional.of(Symmetry.NONE)
                : ruling.outline().or(() -> roughMeshMirrors(node, type));
        Symmetry outline = ownOutline.orElseGet(() -> outlineSymmetry(node, type));
        if (node.isMesh() && type.isFacedir() && outline.hasMirror()) {
            // A clock's mesh may be the same upside down, but its face is not.
            shape = shape.and(Symmetry.UPRIGHT);
        }
        // A wide desk can keep its footprint only by facing the other way.
        boolean wouldFaceAway = ownOutline.isEmpty()
                && !shape.hasMirror()
                && !outline.contains(Orientation.mirror(Axis.X))
                && (outline.equals(FRONT_BACK) || spansNodes(node));
        // A sofa that keeps its support but not its spin or hand lies in other cells.
        boolean wouldLieElsewhere = type.isWallmounted() && extentOf(node).spansNodes();
        Symmetry look = node.hasFaces() ? shape.and(symmetryOf(node.faces())) : shape;
        look = ruling.look().orElse(Symmetry.ALL).and(look);
        Traits traits = wouldFaceAway || wouldLieElsewhere || isMountedStructure
                ? ruling.traitsWithoutPlacing()
                : ruling.traits();
        if (type.isWallmounted() && ruling.shape().isEmpty() && facesAlongItsWall(node)) {
            shape = shape.or(TOP_BOTTOM);
            traits = traits.standingFree();
        }
        if (traits.artwork && type.isFacedir()) {
            // A box may be its own image upside down, but its picture is not.
            shape = shape.and(Symmetry.UPRIGHT.or(ROTATIONS));
        }
        outline = outline.or(shape).and(Symmetry.UPRIGHT);
        MirrorPlane plane = planeOf(node, ruling, shape, outline).orElse(null);
        if (plane != null) {
            Symmetry kept = Symmetry.generatedBy(plane.mirror());
            // A model that reaches into other nodes would reach into the wrong ones.
            boolean liesElsewhere = !outline.contains(plane.mirror()) && spansNodes(node);
            shape = shape.and(ROTATIONS.or(kept));
            outline = outline.and(ROTATIONS).or(liesElsewhere ? Symmetry.NONE : kept);
            traits = plane.isSure() ? traits : traits.withUnsureFront();
        } else if (type.isWallmounted()
                && !traits.freestanding
                && traits.unmatched == null
                && mayFaceAlongItsWall(node, ruling)) {
            traits = traits.withUnsureFront();
        }
        return new NodeKind(type, look.and(shape), shape, outline, traits, wiringOf(node, ruling));
    }

    /** A wedge or a peak is part of a wall's or a roof's shape, so its spin matters, as a torch's does not. */
    private boolean isStructure(Definition node, Ruling ruling, Symmetry shape) {
        if (ruling.shape().isPresent() || ruling.traits().freestanding) {
            return false;
        }
        return ruling.outline()
                .map(outline -> outline.equals(Symmetry.NONE) && (node.isMesh() || !shape.contains(MirrorPlane.USUAL)))
                .orElseGet(() -> meshOf(node).filter(MeshVertices::fillsNode).isPresent());
    }

    /** Returns the plane of a model that a mirror would write, unless a rule or an exact image settles it. */
    private Optional<MirrorPlane> planeOf(Definition node, Ruling ruling, Symmetry shape, Symmetry outline) {
        Param2Type type = ruling.type().orElse(node.type());
        boolean isModel = node.isMesh()
                || (node.drawtype().equals("nodebox") && node.boxType().equals("fixed"));
        if (ruling.statesPlane()
                || !isModel
                || type == Param2Type.NONE
                || type.isWallmounted()
                || !outline.hasMirror()) {
            return Optional.empty();
        }
        Symmetry working =
                node.ports().stream().findFirst().map(this::symmetryOf).orElse(Symmetry.ALL);
        if (MirrorPlane.planesOf(working.and(ruling.traits().acts)).size() <= 1) {
            // What it does leaves no choice.
            return Optional.empty();
        }
        if (node.isMesh() && meshOf(node).isEmpty()) {
            return Optional.of(MirrorPlane.ofSelectionBox(symmetryOf(node.boxes())));
        }
        boolean hasPicture = ruling.traits().artwork;
        Symmetry faces = hasPicture && !node.isMesh() ? symmetryOf(node.faces()) : Symmetry.ALL;
        List<Orientation> exact = MirrorPlane.planesOf(shape);
        if (hasPicture && node.isMesh()) {
            return meshOf(node).flatMap(mesh -> planeOfPainted(mesh, exact));
        }
        if (exact.isEmpty()) {
            return Optional.of(
                    planeOfLopsided(meshOf(node).orElseGet(() -> MeshVertices.cornersOf(node.boxes())), faces));
        }
        if (!node.isMesh() && shape.and(Symmetry.UPRIGHT).equals(FRONT_BACK) && !faces.contains(exact.get(0))) {
            return Optional.of(MirrorPlane.ofPaintedFront(MeshVertices.cornersOf(node.boxes()), faces));
        }
        return Optional.empty();
    }

    /** A mesh's vertices do not tell where its picture is, so any plane but the usual one may turn that away. */
    private Optional<MirrorPlane> planeOfPainted(MeshVertices mesh, List<Orientation> exact) {
        Optional<MirrorPlane> board = MirrorPlane.ofBoard(mesh);
        if (board.isPresent() || exact.contains(MirrorPlane.USUAL)) {
            return board;
        }
        // The usual plane is the likelier one for a box that is only a little off centre.
        MirrorPlane measured = planeOfLopsided(mesh, Symmetry.ALL);
        boolean isUsual = measured.mirror().equals(MirrorPlane.USUAL);
        return Optional.of(new MirrorPlane(measured.mirror(), measured.isSure() && isUsual && exact.isEmpty()));
    }

    private MirrorPlane planeOfLopsided(MeshVertices model, Symmetry faces) {
        return planes.computeIfAbsent(List.of(model, faces), added -> MirrorPlane.ofLopsided(model, faces));
    }

    /** Returns whether a lopsided mesh fits its own y better than its x, though not well enough to be sure. */
    private boolean mayFaceAlongItsWall(Definition node, Ruling ruling) {
        return !ruling.statesPlane()
                && !node.tags().contains("group=attached_node")
                && meshOf(node)
                        .filter(mesh -> !mesh.roughSymmetry(Symmetry.LEFT_RIGHT).hasMirror())
                        .filter(mesh -> !PlaneFit.inPlace(mesh, MirrorPlane.USUAL)
                                .isClearlyBetterThan(PlaneFit.inPlace(mesh, Orientation.mirror(Axis.Y))))
                        .isPresent();
    }

    private Wiring wiringOf(Definition node, Ruling ruling) {
        return new Wiring(node.ports().stream()
                .map(ports -> ruling.traits().hasPairedInputs() ? ports.withoutNames() : ports)
                .map(ports -> wirings.computeIfAbsent(ports, Wiring.State::of))
                .toList());
    }

    /** Returns the figures by which the members of a family may be told to be forms of each other, the surest first. */
    List<Optional<? extends Figure>> figuresOf(Definition node, Ruling ruling) {
        return List.of(
                ruling.differsInFaces() ? Optional.of(node.faces()) : shapeOf(node),
                node.ports().stream().findFirst().filter(ports -> node.isMesh()));
    }

    private Optional<? extends Figure> shapeOf(Definition node) {
        return node.hasFaces() ? Optional.of(node.boxes()) : meshOf(node);
    }

    private Optional<MeshVertices> meshOf(Definition node) {
        return Optional.ofNullable(node.isMesh() ? meshes.get(node.mesh()) : null);
    }

    private Symmetry shapeSymmetry(Definition node) {
        if (node.hasFaces()) {
            return symmetryOf(node.boxes());
        }
        if (node.isMesh()) {
            return meshSymmetries.computeIfAbsent(
                    node.mesh(), name -> meshOf(node).map(Figure::symmetry).orElse(Symmetry.NONE));
        }
        if (node.drawtype().equals("airlike")) {
            return Symmetry.ALL;
        }
        boolean flatOnItsSupport =
                node.type().isWallmounted() && !node.drawtype().equals("plantlike");
        return flatOnItsSupport ? Symmetry.LEFT_RIGHT : Symmetry.UPRIGHT;
    }

    /** A model that is nearly its own mirror image shows which plane to mirror it in. */
    private Optional<Symmetry> roughMeshMirrors(Definition node, Param2Type type) {
        return meshOf(node)
                .filter(mesh -> isHeaded(type))
                .map(mesh -> roughMeshSymmetries.computeIfAbsent(node.mesh(), name -> mesh.roughSymmetry()))
                .filter(Symmetry::hasMirror);
    }

    /**
     * Dyed furniture is wallmounted only to leave more bits for its colour, and its model is often turned a quarter. Its
     * left and right are then its own y, and a mirror that kept its supposed wall would turn it round.
     */
    private boolean facesAlongItsWall(Definition node) {
        return !node.tags().contains("group=attached_node")
                && meshOf(node)
                        .filter(mesh -> mesh.roughSymmetry(TOP_BOTTOM).hasMirror())
                        .filter(mesh -> !mesh.roughSymmetry(Symmetry.LEFT_RIGHT).hasMirror())
                        .isPresent();
    }

    private static boolean isHeaded(Param2Type type) {
        return type != Param2Type.NONE && !type.isWallmounted() && !type.isDegrotate();
    }

    /** A mesh's selection box is drawn to fit it, so where that has a mirror it is the best guide. */
    private Symmetry outlineSymmetry(Definition node, Param2Type type) {
        boolean isLargeMesh = isHeaded(type) && !node.boxes().spansNodes() && spansNodes(node);
        if (isLargeMesh) {
            return meshOf(node).orElseThrow().specks().roughSymmetry().and(Symmetry.UPRIGHT);
        }
        if (type == Param2Type.NONE && meshOf(node).isPresent()) {
            // It cannot be turned, so it faces the right way only after a move that keeps it much as it is.
            return roughMeshSymmetries.computeIfAbsent(
                    node.mesh(), name -> meshOf(node).orElseThrow().roughSymmetry());
        }
        if (node.boxes().boxes().isEmpty()) {
            return extentOf(node).roughSymmetry().and(Symmetry.UPRIGHT);
        }
        Symmetry exact = symmetryOf(node.boxes()).and(Symmetry.UPRIGHT);
        return exact.hasMirror() && !exact.equals(FRONT_BACK)
                ? exact
                : node.boxes().roughSymmetry().and(Symmetry.UPRIGHT);
    }

    private boolean spansNodes(Definition node) {
        return node.boxes().spansNodes()
                || meshOf(node).map(mesh -> mesh.specks().spansNodes()).orElse(false);
    }

    /** A selection box that follows the wall says nothing about a mesh's own extent. */
    private BoxUnion extentOf(Definition node) {
        return meshOf(node)
                .filter(mesh -> node.boxes().boxes().isEmpty())
                .map(MeshVertices::specks)
                .orElse(node.boxes());
    }

    private Symmetry symmetryOf(Figure figure) {
        return symmetries.computeIfAbsent(figure, Figure::symmetry);
    }
}
