package dev.thisway.text.pose;

import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.table.TablePoses;
import dev.thisway.text.value.PrintedMatrix;
import dev.thisway.text.value.Settings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a pose file. It keeps the form that it was read in, so that a quaternion keeps its sign and a matrix its
 * digits.
 *
 * @param matrix null if it was read as a quaternion
 * @param cells what else the entry has, as text
 */
record Pose(
        Vec3 position,
        @Nullable Rotation quaternion,
        @Nullable Matrix3 matrix,
        Map<String, String> cells) {
    /** In seconds. */
    static final String TIME = TablePoses.TIME;

    /** The count of a KITTI line, from 0. */
    static final String FRAME = "frame";

    static final String NAME = "name";
    static final String IMAGE = "image_id";
    static final String CAMERA = "camera_id";
    static final String POINTS = "points2d";

    static final String TYPE = "type";

    /** Takes what a reader finds. */
    interface Sink {
        void accept(Pose pose) throws IOException;

        /** Takes a comment or a blank line. */
        void comment(String line) throws IOException;
    }

    static Pose of(Affine affine, Map<String, String> cells) {
        return new Pose(affine.position(), null, affine.matrix(), cells);
    }

    /** Returns it with the cell by which a table's row is known as a camera. */
    Pose asCamera() {
        Map<String, String> marked = new LinkedHashMap<>(cells);
        marked.put(TYPE, "camera");
        return new Pose(position, quaternion, matrix, marked);
    }

    Rotation rotation() {
        return quaternion != null ? quaternion : PrintedMatrix.toRotation(Objects.requireNonNull(matrix));
    }

    Affine toAffine() {
        return new Affine(position, matrix != null ? matrix : rotation().toMatrix());
    }

    Pose convertedBy(Settings settings) {
        if (quaternion == null) {
            return of(settings.convert(toAffine()), cells);
        }
        return new Pose(settings.convertPosition(position, quaternion), settings.convert(quaternion), null, cells);
    }
}
