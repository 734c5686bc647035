package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Cause;
import dev.thisway.build.Report;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.space.Affine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A scene after a move.
 *
 * @param leftAlone how many things of each kind may hold coordinates that were not changed
 * @param inexactParts the gravest cause for each, by instance
 */
public record SceneTurn(
        Document document, Report report, Map<String, Integer> leftAlone, Map<Integer, Cause> inexactParts) {
    /** Applies a rigid move or a mirror, given in the world's coordinates. */
    public static SceneTurn of(Scene scene, Scope scope, Affine move) throws BadInputException {
        Findings findings = new Findings(scene);
        Document turned = scene.document();
        if (!new Mapping(move).isIdentity()) {
            scope.requireParts();
            Undeclared.count(scene, scope, findings);
            Terrain.report(scene, scope, findings);
            Movers movers = new Movers(scene, scope, findings);
            Spaces spaces = new Spaces(scene, move, movers, findings);
            List<Table> tables = new ArrayList<>();
            for (Table table : turned.tables()) {
                tables.add(turn(scene, table, movers, spaces, findings));
            }
            if (spaces.isMirror()) {
                new MirrorLosses(scene, movers, findings).report();
            }
            turned = turned.with(tables);
        }
        return new SceneTurn(
                turned, findings.toReport(scope.partCount()), findings.leftAlone(), findings.inexactParts());
    }

    private static Table turn(Scene scene, Table table, Movers movers, Spaces spaces, Findings findings)
            throws BadInputException {
        Family family = Family.of(table);
        Edits edits = new Edits();
        for (Rule rule : Rule.of(table.className(), family).values()) {
            new RuleTurner(table, rule, spaces, findings, edits).turnAll(movers);
        }
        if (family == Family.PART) {
            Surfaces.turn(table, spaces, edits);
        }
        for (int row = 0; family == Family.WELD_CONSTRAINT && row < table.rows(); row++) {
            if (movers.follows(table.instance(row))) {
                WeldConstraints.turn(scene, table.instance(row), movers, spaces, edits);
            }
        }
        return edits.applyTo(table);
    }
}
