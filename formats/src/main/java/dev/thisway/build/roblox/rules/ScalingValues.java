package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.roblox.RotationOrder;

/** The Vector3Values from which the engine works out an avatar's sizes and joints when it scales the body. */
final class ScalingValues {
    private static final String CLASS = "Vector3Value";

    private ScalingValues() {}

    static boolean isOne(Scene scene, int instance) throws BadInputException {
        if (!scene.className(instance).equals(CLASS)) {
            return false;
        }
        Family owner = scene.family(scene.tree().parent(instance));
        return switch (scene.name(instance)) {
            case "OriginalPosition", "OriginalOrientation" -> owner == Family.ATTACHMENT;
            case "OriginalSize" -> owner == Family.PART;
            default -> false;
        };
    }

    /** Each follows the property of its parent that it is the original of. */
    static void turn(Scene scene, Movers movers, Spaces spaces, FileEdits edits) throws BadInputException {
        double[] value = new double[ValueType.VECTOR.width()];
        for (int instance : scene.all(CLASS)) {
            int owner = scene.tree().parent(instance);
            Column column = scene.table(instance).column("Value", ValueType.VECTOR);
            if (!movers.follows(owner) || !isOne(scene, instance) || !column.has(scene.row(instance))) {
                continue;
            }
            Mapping mapping = spaces.of(scene.family(owner) == Family.PART ? Space.SELF : Space.HOLDER, owner);
            if (!mapping.isIdentity()) {
                column.read(scene.row(instance), value);
                switch (scene.name(instance)) {
                    case "OriginalPosition" -> mapping.point(value);
                    case "OriginalSize" -> mapping.perAxis(value);
                    default -> mapping.eulerAngles(value, RotationOrder.YXZ, spaces.flipOf(owner));
                }
                edits.set(instance, column, value);
            }
        }
    }
}
