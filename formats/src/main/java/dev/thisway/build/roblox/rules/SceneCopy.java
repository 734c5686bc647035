package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Facts;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.space.Affine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds a scope's images to its file. */
public final class SceneCopy {
    private SceneCopy() {}

    /** Adds an image for each motion. They must all be mirrors, or none. */
    public static SceneTurn of(RobloxScene scene, Scope scope, List<PivotedMove> motions, MeshImages meshes)
            throws BadInputException {
        scope.requireSomethingToMove();
        InstanceTally findings = new InstanceTally(scene);
        new UnturnedValues(scene, scope, findings).report();
        List<PivotedMove> withOriginal = new ArrayList<>(List.of(PivotedMove.NONE));
        withOriginal.addAll(motions);
        FileEdits original = new FileEdits(scene);
        new TerrainMover(scene, findings, original).move(scope, withOriginal);

        boolean isMirror = motions.get(0).isMirror();
        Rigs rigs = new Rigs(scene);
        FileImages images = new FileImages(scene, original.toDocument());
        Occupants occupants = new Occupants(scene, scope, rigs, images);
        int spared = 0;
        for (int index = 0; index < motions.size(); index++) {
            // What is lost of one image is lost of each, and is reported once.
            InstanceTurner turner = new InstanceTurner(
                    scene, scope, isMirror, meshes, index == 0 ? findings : new InstanceTally(scene));
            Map<Integer, Occupants.Occupant> standIns = occupants.add(index + 1, motions.get(index), turner.flips());
            Map<Integer, Affine> frames = new HashMap<>();
            standIns.forEach((part, standIn) -> frames.put(part, standIn.frame()));
            FileEdits edits = new FileEdits(scene);
            turner.turn(motions.get(index), frames, edits);
            new ImagePicker(scene, rigs, turner.followers(), images, images.addImage(edits.toDocument()))
                    .pick(standIns);
            spared += standIns.size();
        }
        RobloxDocument whole = scene.document().containing(images.merge(findings));
        findings.countExact(scope.parts());
        Facts facts = Facts.NONE
                .with("parts added", motions.size() * scope.partCount() - spared)
                .with("parts not doubled", spared);
        return SceneTurn.of(whole, findings, facts);
    }
}
