package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.ClassTable;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reports what may hold coordinates, but does not say in which space. It is all left as it is. */
final class UnturnedValues {
    private static final String ATTRIBUTES = "AttributesSerialize";

    private final RobloxScene scene;
    private final Scope scope;
    private final InstanceTally findings;

    UnturnedValues(RobloxScene scene, Scope scope, InstanceTally findings) {
        this.scene = scene;
        this.scope = scope;
        this.findings = findings;
    }

    void report() throws BadInputException {
        for (ClassTable table : scene.document().tables()) {
            ClassFamily family = ClassFamily.of(table);
            Map<String, Treatment> treatments = Treatment.of(table.className(), family);
            if (treatments.containsValue(Treatment.SCRIPTS)) {
                reportScripted(table);
            }
            if (table.has(ATTRIBUTES)) {
                reportAttributes(table);
            }
            Set<String> unknown = new TreeSet<>(table.spatialProperties());
            for (PropertyRule rule : PropertyRule.of(table.className(), family).values()) {
                rule.names().forEach(unknown::remove);
            }
            for (String property : unknown) {
                if (Treatment.find(treatments, property).isEmpty()) {
                    reportUnknown(table, property);
                }
            }
        }
    }

    /** A place's scripts, and the values that they read, are kept outside its Workspace too. */
    private boolean matters(int instance) {
        return !scope.isChosen() || scope.contains(instance);
    }

    private void reportScripted(ClassTable table) throws BadInputException {
        for (int row = 0; row < table.rows(); row++) {
            int instance = table.instance(row);
            if (matters(instance) && !ScalingValues.isOne(scene, instance)) {
                findings.add(RobloxCause.SCRIPTS, table.className(), instance);
            }
        }
    }

    private void reportAttributes(ClassTable table) throws BadInputException {
        if (table.isBlank(ATTRIBUTES)) {
            return;
        }
        for (int row = 0; row < table.rows(); row++) {
            byte[] blob = table.bytes(ATTRIBUTES, row);
            if (blob.length > 0 && matters(table.instance(row))) {
                for (String name : AttributeBlob.spatialNames(blob)) {
                    findings.add(RobloxCause.SCRIPTS, name, table.instance(row));
                }
            }
        }
    }

    private void reportUnknown(ClassTable table, String property) throws BadInputException {
        for (int row = 0; row < table.rows(); row++) {
            if (scope.contains(table.instance(row)) && table.has(property, row)) {
                findings.addProperty(RobloxCause.PROPERTIES, table.instance(row), property);
            }
        }
    }
}
