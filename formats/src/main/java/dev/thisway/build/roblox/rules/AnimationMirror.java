package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Facts;
import dev.thisway.build.Suggestion;
import dev.thisway.build.UsageException;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.rig.SidedNames;
import dev.thisway.space.Matrix3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Mirrors a file's animations for rigs that stay as they are. */
public final class AnimationMirror implements Clips.Joints {

    private final Axis across;
    private final Rigs rigs;
    private final InstanceTally findings;
    private final FileEdits edits;
    private final Clips clips;

    /** The names of the joints that each clip moves or holds still. */
    private final Map<Integer, Set<String>> tracks = new HashMap<>();

    private final Map<Set<String>, Integer> modelsByTracks = new HashMap<>();
    private final Map<List<Object>, Matrix3> reflections = new HashMap<>();

    private AnimationMirror(RobloxScene scene, Axis across) throws BadInputException {

        this.across = across;
        this.rigs = new Rigs(scene);
        this.findings = new InstanceTally(scene);
        this.edits = new FileEdits(scene);
        this.clips = new Clips(scene, findings, edits);
        for (int track : scene.all("Pose", "Folder")) {
            if (scene.className(track).equals("Pose") || clips.clipOf(track) != track) {
                tracks.computeIfAbsent(clips.clipOf(track), added -> new HashSet<>())
                        .add(scene.name(track));
            }
        }
    }

    /**
     * Mirrors the clips of the whole file, unless the user picked a scope.
     *
     * @param across the axis of each rig's root that runs from its left to its right
     */
    public static SceneTurn of(RobloxScene scene, Scope scope, Axis across) throws BadInputException {
        IntPredicate chosen = instance -> !scope.isChosen() || scope.contains(instance);
        int[] found = IntStream.of(scene.all(Clips.CLASSES)).filter(chosen).toArray();
        if (found.length == 0) {
            throw new UsageException("there is no KeyframeSequence or CurveAnimation in "
                    + (scope.isChosen() ? scope.name() : "the file")
                    + "; an Animation only names an asset, which must be saved into the file first");
        }
        AnimationMirror mirror = new AnimationMirror(scene, across);
        mirror.clips.mirror(chosen, mirror);
        for (int animation : scene.all("Animation")) {
            if (chosen.test(animation) && Clips.hasAsset(scene, animation)) {
                mirror.findings.add(RobloxCause.HANDEDNESS, "Animation", animation);
            }
        }
        mirror.findings.countExact(found);
        return SceneTurn.of(mirror.edits.toDocument(), mirror.findings, Facts.NONE.with("animations", found.length));
    }

    @Override
    public String partnerOf(String name, int clip) throws BadInputException {
        int model = modelFor(clip);
        return model == InstanceTree.NONE
                ? SidedNames.opposite(name)
                : rigs.rigOf(model).partnerOf(name);
    }

    @Override
    public Matrix3 reflectionOf(String name, int clip) throws BadInputException {
        Matrix3 reflection = reflections.get(List.of(name, clip));
        if (reflection == null) {
            reflection = find(name, clip);
            reflections.put(List.of(name, clip), reflection);
        }
        return reflection;
    }

    private Matrix3 find(String name, int clip) throws BadInputException {
        if (Rig.isStandardLimb(name) && across != Axis.X) {
            throw new UsageException(
                    "the left and right of an R6 or R15 body lie along x", new Suggestion("mirror", "x"));
        }
        Matrix3 usual = Matrix3.from(Orientation.mirror(across));
        int model = modelFor(clip);
        Optional<Rig> rig = model == InstanceTree.NONE ? Optional.empty() : Optional.of(rigs.rigOf(model));
        if (rig.isEmpty() || !rig.get().drives(name)) {
            if (!Rig.isStandardLimb(name)) {
                findings.add(RobloxCause.GUESSES, "poses of " + name + ", whose joint is not in the file", clip);
            }
            return usual;
        }
        Optional<Matrix3> reflection = rig.get().reflectionOf(name, across);
        if (reflection.isEmpty()) {
            findings.add(RobloxCause.ANIMATIONS, "poses of " + name + ", which has no partner at its image", clip);
        }
        return FrameNumbers.withoutResidue(reflection.orElse(usual));
    }

    /** Returns the rig that a clip is in, or else the first of those that have the most of its joints. */
    private int modelFor(int clip) throws BadInputException {
        int own = rigs.animatedWith(clip);
        if (own != InstanceTree.NONE && !rigs.linksOf(own).isEmpty()) {
            return own;
        }
        Set<String> names = tracks.getOrDefault(clip, Set.of());
        Integer best = modelsByTracks.get(names);
        if (best == null) {
            best = InstanceTree.NONE;
            long most = 0;
            for (int model : rigs.jointedModels()) {
                long count = names.stream().filter(rigs.rigOf(model)::drives).count();
                if (count > most) {
                    most = count;
                    best = model;
                }
            }
            modelsByTracks.put(names, best);
        }
        return best;
    }
}
