package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.space.Affine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns every instance that follows a move, but for the terrain. */
final class InstanceTurner {
    private final Scene scene;
    private final MeshImages meshes;
    private final Findings findings;
    private final Movers movers;

    /** Only a mirror needs these. */
    private final @Nullable Rigs rigs;

    private final @Nullable Flips flips;

    InstanceTurner(Scene scene, Scope scope, boolean isMirror, MeshImages meshes, Findings findings)
            throws BadInputException {
        this.scene = scene;
        this.meshes = meshes;
        this.findings = findings;
        this.movers = new Movers(scene, scope, findings);
        this.rigs = isMirror ? new Rigs(scene) : null;
        this.flips = rigs == null ? null : new Flips(scene, rigs, meshes);
    }

    Movers movers() {
        return movers;
    }

    @Nullable
    Flips flips() {
        return flips;
    }

    /** Turns them. The stand-ins are as {@link Spaces} takes them. */
    void turn(Motion motion, Map<Integer, Affine> standIns, FileEdits edits) throws BadInputException {
        Spaces spaces = new Spaces(scene, motion.inWorld(), movers, flips, standIns, findings);
        List<Table> tables = scene.document().tables();
        for (int index = 0; index < tables.size(); index++) {
            Table table = tables.get(index);
            Family family = Family.of(table);
            for (Rule rule : Rule.of(table.className(), family).values()) {
                new RuleTurner(table, rule, spaces, findings, edits.ofTable(index)).turnAll(movers);
            }
            if (family == Family.PART && spaces.isMirror()) {
                Surfaces.turn(table, spaces, edits.ofTable(index));
            }
        }
        for (int weld : scene.all(Family.WELD_CONSTRAINT)) {
            if (movers.follows(weld)) {
                WeldConstraints.turn(scene, weld, spaces, edits);
            }
        }
        ScalingValues.turn(scene, movers, spaces, edits);
        if (rigs != null && flips != null) {
            new MirroredMeshes(scene, flips, rigs, findings, edits).mirror(movers, meshes);
            new MirroredRigs(scene, rigs, movers, findings, edits).mirror();
            reportAxes(flips);
        }
    }

    private void reportAxes(Flips chosen) throws BadInputException {
        for (int instance : chosen.conflicts().stream().toArray()) {
            if (movers.moves(instance)) {
                findings.add(RobloxCause.AXES, scene.className(instance) + " " + scene.name(instance), instance);
            }
        }
        for (int constraint : scene.all(Family.CONSTRAINT)) {
            if (movers.follows(constraint)
                    && AxisUse.of(scene.table(constraint), scene.row(constraint))
                            .contains(AxisUse.UNKNOWN)) {
                findings.add(RobloxCause.PROPERTIES, scene.className(constraint) + " of an unknown kind", constraint);
            }
        }
    }
}
