package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The upright plane that parts a model's left from its right. Mirrored in another, it would face backwards or sideways.
 *
 * @param isSure is false if the evidence is weak or at odds
 */
record MirrorPlane(Orientation mirror, boolean isSure) {
    /** The engine places a node with its own -z to the player, so that is where most makers draw a front. */
    static final Orientation USUAL = Orientation.mirror(Axis.X);

    private static final Orientation ACROSS = Orientation.mirror(Axis.Z);

    private static final List<Orientation> ALL = List.of(
            USUAL,
            ACROSS,
            Orientation.mirrorExchanging(Direction.POS_X, Direction.POS_Z),
            Orientation.mirrorExchanging(Direction.POS_X, Direction.NEG_Z));

    /** A board is over this many times as wide and as high as it is thick. */
    private static final int BOARD = 3;

    private record Candidate(Orientation mirror, PlaneFit fit) {}

    static List<Orientation> planesOf(Symmetry symmetry) {
        return ALL.stream().filter(symmetry::contains).toList();
    }

    /** Judges a mesh that cannot be read by the symmetry of its selection box. */
    static MirrorPlane ofSelectionBox(Symmetry box) {
        List<Orientation> planes = planesOf(box);
        return new MirrorPlane(planes.isEmpty() ? USUAL : planes.get(0), planes.equals(List.of(USUAL)));
    }

    /** A board has its picture on a broad side. Returns the plane that keeps it there, if that suits its shape too. */
    static Optional<MirrorPlane> ofBoard(MeshVertices model) {
        int x = model.width(Axis.X);
        int z = model.width(Axis.Z);
        return Optional.of(x > z ? USUAL : ACROSS)
                .filter(plane -> Math.min(Math.max(x, z), model.width(Axis.Y)) > BOARD * Math.min(x, z))
                .filter(plane -> PlaneFit.of(model, plane).isTrue())
                .map(plane -> new MirrorPlane(plane, true));
    }

    /**
     * Judges boxes that are the same from front and back, but for their textures. They may face along x, and have a
     * texture for each side, or be off centre.
     */
    static MirrorPlane ofPaintedFront(MeshVertices corners, Symmetry faces) {
        return faces.contains(USUAL)
                ? new MirrorPlane(USUAL, PlaneFit.of(corners, USUAL).isTrue())
                : new MirrorPlane(ACROSS, false);
    }

    /** Measures a model with no exact plane, and weighs that against the planes that keep its textures' sides. */
    static MirrorPlane ofLopsided(MeshVertices model, Symmetry faces) {
        List<Candidate> all = ALL.stream()
                .map(plane -> new Candidate(plane, PlaneFit.of(model, plane)))
                .toList();
        List<Candidate> allowed =
                all.stream().filter(plane -> faces.contains(plane.mirror)).toList();
        for (Candidate plane : allowed) {
            if (plane.fit.isTrue()) {
                return new MirrorPlane(plane.mirror, true);
            }
        }
        Candidate best = all.stream()
                .min(Comparator.comparingDouble(plane -> plane.fit.mean()))
                .orElseThrow();
        Candidate usual = all.get(0);
        if (allowed.equals(List.of(usual))) {
            return new MirrorPlane(USUAL, !best.fit.isClearlyBetterThan(usual.fit));
        }
        if (usual.fit.isTrue() || !best.fit.isClearlyBetterThan(usual.fit)) {
            boolean standsOut = all.stream().skip(1).allMatch(other -> usual.fit.isClearlyBetterThan(other.fit));
            return new MirrorPlane(USUAL, usual.fit.isTrue() || standsOut);
        }
        // A chair that faces along x, with a knob on one side, measures like a desk with handles on its front.
        return new MirrorPlane(best.mirror, false);
    }
}
