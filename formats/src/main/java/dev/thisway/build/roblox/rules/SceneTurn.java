package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Cause;
import dev.thisway.build.Facts;
import dev.thisway.build.Report;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.util.List;
import java.util.Map;

/**
 * A scene after a move.
 *
 * @param causes the gravest for each instance that is not exact
 * @param facts what the summary adds about this kind of move
 */
public record SceneTurn(RobloxDocument document, Report report, Map<Integer, Cause> causes, Facts facts) {
    static SceneTurn of(RobloxDocument document, InstanceTally findings, Facts facts) {
        return new SceneTurn(document, findings.toReport(), findings.causes(), facts);
    }

    public static SceneTurn of(RobloxScene scene, Scope scope, PivotedMove motion, MeshImages meshes)
            throws BadInputException {
        InstanceTally findings = new InstanceTally(scene);
        FileEdits edits = new FileEdits(scene);
        if (!new NumberMove(motion.inWorld()).isIdentity()) {
            scope.requireSomethingToMove();
            new UnturnedValues(scene, scope, findings).report();
            new TerrainMover(scene, findings, edits).move(scope, List.of(motion));
            new InstanceTurner(scene, scope, motion.isMirror(), meshes, findings).turn(motion, Map.of(), edits);
        }
        findings.countExact(scope.parts());
        return of(edits.toDocument(), findings, Facts.NONE);
    }
}
