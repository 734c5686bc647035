package dev.thisway.build.gltf.scene;

import dev.thisway.build.gltf.data.AccessorUsers;
import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.cube.Axis;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Between glTF's lists of numbers and the core's values. Matrices are listed by columns. */
public final class Poses {
    public static final int MATRIX = 16;

    private Poses() {}

    public static Vec3 vector(double[] numbers, int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    public static Affine matrix(double[] m, int at) {
        return new Affine(vector(m, at + 12), Matrix3.ofColumns(vector(m, at), vector(m, at + 4), vector(m, at + 8)));
    }

    /** Returns a copy of a matrix's numbers with another pose in them. The last row stays. */
    public static double[] withPose(double[] matrix, Affine pose) {
        double[] numbers = matrix.clone();
        for (Axis axis : Axis.values()) {
            System.arraycopy(Linear.numbers(pose.matrix().column(axis)), 0, numbers, 4 * axis.index(), 3);
        }
        System.arraycopy(Linear.numbers(pose.position()), 0, numbers, 12, 3);
        return numbers;
    }

    public static double[] matrixOf(JsonObject node) {
        return node.numbers("matrix", new double[MATRIX]);
    }

    /** Returns how a node lies in its parent at rest. */
    public static Affine local(JsonObject node) {
        return node.has("matrix")
                ? matrix(matrixOf(node), 0)
                : compose(Property.TRANSLATION.in(node), Property.ROTATION.in(node), Property.SCALE.in(node));
    }

    /** A quaternion of zeros, which some exporters write, turns nothing in any viewer. */
    public static Affine compose(double[] translation, double[] q, double[] scale) {
        boolean turns = q[0] != 0 || q[1] != 0 || q[2] != 0;
        Matrix3 rotation = turns ? Rotation.ofXyzw(q[0], q[1], q[2], q[3]).toMatrix() : Matrix3.IDENTITY;
        return new Affine(vector(translation, 0), rotation.times(Matrix3.ofDiagonal(vector(scale, 0))));
    }

    /** Returns a part of a node's pose at rest, also if it has a matrix. */
    public static double[] rest(JsonObject node, Property property) {
        if (!node.has("matrix")) {
            return property.in(node);
        }
        Transform parts = local(node).decompose();
        return switch (property) {
            case TRANSLATION -> Linear.numbers(parts.position());
            case ROTATION -> Property.numbers(parts.rotation().toQuaternion());
            case SCALE -> Linear.numbers(parts.scale());
        };
    }

    /** Returns how each instance of a node's mesh lies in the node. Without instancing, there is one. */
    public static List<Affine> instances(Model model, JsonObject node) {
        JsonObject attributes = AccessorUsers.instancesOf(node);
        Property[] properties = Property.values();
        double[][] lists = new double[properties.length][0];
        int count = 1;
        for (int i = 0; i < lists.length; i++) {
            if (attributes.has(properties[i].name())) {
                lists[i] = model.accessor(attributes, properties[i].name())
                        .expect(properties[i].components())
                        .read();
                count = Math.max(count, lists[i].length / properties[i].components());
            }
        }
        // Each takes some hundred bytes as objects.
        model.spend(100L * (count - 1));
        List<Affine> instances = new ArrayList<>();
        double[][] parts = new double[properties.length][];
        for (int instance = 0; instance < count; instance++) {
            for (int i = 0; i < parts.length; i++) {
                int end = (instance + 1) * properties[i].components();
                parts[i] = end > lists[i].length
                        ? properties[i].neutral()
                        : Arrays.copyOfRange(lists[i], end - properties[i].components(), end);
            }
            instances.add(compose(parts[0], parts[1], parts[2]));
        }
        return instances;
    }

    /** Returns a skin's inverse bind matrices, one for each joint. */
    public static List<Affine> inverseBinds(Model model, JsonObject skin) {
        int joints = skin.list("joints").size();
        if (!skin.has("inverseBindMatrices")) {
            return Collections.nCopies(joints, Affine.IDENTITY);
        }
        double[] numbers =
                model.accessor(skin, "inverseBindMatrices").expect(MATRIX).read();
        if (numbers.length / MATRIX < joints) {
            throw skin.damage("inverseBindMatrices", "there are fewer than the " + joints + " joints");
        }
        List<Affine> matrices = new ArrayList<>();
        for (int joint = 0; joint < joints; joint++) {
            matrices.add(matrix(numbers, joint * MATRIX));
        }
        return matrices;
    }

    /** Returns the matrix of whole numbers that is within a distance of an orthogonal one, or else that one. */
    public static Matrix3 snapped(Matrix3 matrix, double distance) {
        double[] m = matrix.toRowMajor();
        for (int i = 0; i < m.length; i++) {
            m[i] = Math.rint(m[i]) + 0.0;
        }
        Matrix3 whole = Matrix3.ofRows(vector(m, 0), vector(m, 3), vector(m, 6));
        return whole.distanceTo(matrix) <= distance ? whole : matrix;
    }
}
