package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.roblox.RotationOrder;

/** The Vector3Values from which the engine works out an avatar's sizes and joints when it scales the body. */
final class ScalingValues {
    private static final String CLASS = "Vector3Value";

    private ScalingValues() {}

    static boolean isOne(RobloxScene scene, int instance) throws BadInputException {
        if (!scene.className(instance).equals(CLASS)) {
            return false;
        }
        ClassFamily owner = scene.family(scene.tree().parent(instance));
        return switch (scene.name(instance)) {
            case "OriginalPosition", "OriginalOrientation" -> owner == ClassFamily.ATTACHMENT;
            case "OriginalSize" -> owner == ClassFamily.PART;
            default -> false;
        };
    }

    /** Each follows the property of its parent that it is the original of. */
    static void turn(RobloxScene scene, Followers followers, LocalMoves localMoves, FileEdits edits)
            throws BadInputException {
        double[] value = new double[ValueType.VECTOR.width()];
        for (int instance : scene.all(CLASS)) {
            int owner = scene.tree().parent(instance);
            NumberColumn column = scene.table(instance).column("Value", ValueType.VECTOR);
            if (!followers.follows(owner) || !isOne(scene, instance) || !column.has(scene.row(instance))) {
                continue;
            }
            NumberMove mapping =
                    localMoves.of(scene.family(owner) == ClassFamily.PART ? ValueSpace.SELF : ValueSpace.HOLDER, owner);
            if (!mapping.isIdentity()) {
                column.read(scene.row(instance), value);
                switch (scene.name(instance)) {
                    case "OriginalPosition" -> mapping.point(value);
                    case "OriginalSize" -> mapping.perAxis(value);
                    default -> mapping.eulerAngles(value, RotationOrder.YXZ, localMoves.flipOf(owner));
                }
                edits.set(instance, column, value);
            }
        }
    }
}
