package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Cause;
import dev.thisway.build.Facts;
import dev.thisway.build.Report;
import dev.thisway.build.roblox.tree.Document;
import java.util.List;
import java.util.Map;

/**
 * A scene after a move.
 *
 * @param causes the gravest for each instance that is not exact
 * @param facts what the summary adds about this kind of move
 */
public record SceneTurn(Document document, Report report, Map<Integer, Cause> causes, Facts facts) {
    static SceneTurn of(Document document, Findings findings, Facts facts) {
        return new SceneTurn(document, findings.toReport(), findings.causes(), facts);
    }

    public static SceneTurn of(Scene scene, Scope scope, Motion motion, MeshImages meshes) throws BadInputException {
        Findings findings = new Findings(scene);
        FileEdits edits = new FileEdits(scene);
        if (!new Mapping(motion.inWorld()).isIdentity()) {
            scope.requireSomethingToMove();
            new Undeclared(scene, scope, findings).report();
            new Terrain(scene, findings, edits).move(scope, List.of(motion));
            new InstanceTurner(scene, scope, motion.isMirror(), meshes, findings).turn(motion, Map.of(), edits);
        }
        findings.countExact(scope.parts());
        return of(edits.toDocument(), findings, Facts.NONE);
    }
}
