package dev.thisway.cli;

import dev.thisway.cube.Axis;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.space.AxisAngle;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Vectors and rotations as the lists and maps that {@link Json} prints. */
final class SpaceJson {
    private SpaceJson() {}

    static List<Number> of(Vec3 vector) {
        return List.of(of(vector.x()), of(vector.y()), of(vector.z()));
    }

    /** A whole number has no point, and no sign if it is zero. */
    private static Number of(double number) {
        if (number == (int) number) {
            return (int) number;
        }
        return number;
    }

    static List<List<Number>> of(Matrix3 matrix) {
        return List.of(of(matrix.row(Axis.X)), of(matrix.row(Axis.Y)), of(matrix.row(Axis.Z)));
    }

    /** Returns every form of a rotation. */
    static Map<String, Object> of(Rotation rotation, Engine engine, AngleUnit unit) {
        Quaternion q = rotation.toQuaternion();
        Map<String, Object> quaternion = new LinkedHashMap<>();
        quaternion.put("x", of(q.x()));
        quaternion.put("y", of(q.y()));
        quaternion.put("z", of(q.z()));
        quaternion.put("w", of(q.w()));
        AxisAngle turn = rotation.toAxisAngle();
        Map<String, Object> forms = new LinkedHashMap<>();
        forms.put("quaternion", quaternion);
        forms.put("matrix", of(rotation.toMatrix()));
        forms.put("euler", angles(engine.euler().toAngles(rotation, unit), engine));
        forms.put("euler_product", engine.euler().toFormula().replace('·', '*'));
        forms.put("axis", of(turn.axis()));
        forms.put("angle", of(unit.of(turn.angle())));
        return forms;
    }

    /** Returns angles about x, y and z under the engine's names, in its order. */
    static Map<String, Number> angles(Vec3 angles, Engine engine) {
        Map<String, Number> fields = new LinkedHashMap<>();
        for (Field field : engine.euler().fields()) {
            fields.put(field.name(), of(angles.along(field.axis().axis())));
        }
        return fields;
    }
}
