package dev.thisway.build.gltf;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.space.Angle;
import dev.thisway.space.Frame;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes {@code examples/robot.glb}: a skinned figure of boxes that waves its right arm. Its bones' axes follow no rule,
 * and it is saved with its head turned and one arm lowered, as real rigs often are.
 */
public final class ExampleRobot {
    private record Bone(String name, int parent, Vec3 start, Vec3 low, Vec3 high) {
        Bone across(String other, int otherParent) {
            return new Bone(
                    other,
                    otherParent,
                    flipped(start),
                    new Vec3(-high.x(), low.y(), low.z()),
                    new Vec3(-low.x(), high.y(), high.z()));
        }
    }

    private static final int HEAD = 1;
    private static final int LEFT_ARM = 2;
    private static final int RIGHT_ARM = 4;
    private static final int RIGHT_HAND = 5;

    private final List<Bone> bones = new ArrayList<>();
    private final List<Frame> bind = new ArrayList<>();

    /** The right hand's joint lies so much further out than the left one. */
    private ExampleRobot(double error) {
        Bone arm = new Bone("Arm.L", 0, new Vec3(0.25, 1.25, 0), new Vec3(0.25, 1.15, -0.1), new Vec3(0.6, 1.35, 0.1));
        Bone hand =
                new Bone("Hand.L", LEFT_ARM, new Vec3(0.6, 1.25, 0), new Vec3(0.6, 1.2, -0.05), new Vec3(1, 1.3, 0.15));
        Bone leg = new Bone("Leg.L", 0, new Vec3(0.15, 0.7, 0), new Vec3(0.05, 0, -0.1), new Vec3(0.25, 0.7, 0.15));
        Bone longer = new Bone("", 0, hand.start.plus(Vec3.X.times(error)), hand.low, hand.high);
        bones.add(new Bone("Body", -1, new Vec3(0, 0.7, 0), new Vec3(-0.25, 0.7, -0.15), new Vec3(0.25, 1.4, 0.15)));
        bones.add(new Bone("Head", 0, new Vec3(0, 1.4, 0), new Vec3(-0.15, 1.45, -0.1), new Vec3(0.15, 1.7, 0.3)));
        bones.addAll(List.of(
                arm, hand, arm.across("Arm.R", 0), longer.across("Hand.R", RIGHT_ARM), leg, leg.across("Leg.R", 0)));
        for (Bone bone : bones) {
            int i = bind.size();
            bind.add(Frame.of(bone.start, Rotation.ofXyzw(i % 3, 2 - i, 1, i + 1)));
        }
    }

    public static void main(String[] args) throws IOException {
        Path text = Files.createTempFile("robot", ".gltf");
        Builds.open(Files.writeString(text, text(0))).turn(Moves.NONE).overwrite(Path.of(args[0]));
        Files.delete(text);
    }

    private static Vec3 flipped(Vec3 point) {
        return new Vec3(-point.x(), point.y(), point.z());
    }

    static String text(double error) {
        ExampleRobot robot = new ExampleRobot(error);
        return Sketch.expand("""
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 8]}],
                "nodes": [%s, {"name": "Robot", "mesh": 0, "skin": 0}],
                "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.3, 0.45, 0.7, 1], "metallicFactor": 0}}],
                "meshes": [{"primitives": [%s]}],
                "skins": [{"joints": [0, 1, 2, 3, 4, 5, 6, 7], "inverseBindMatrices": <MAT4 float %s>}],
                "animations": [{"name": "WaveRight", "samplers": [
                  {"input": <times SCALAR float 0 0.5 1>, "output": <VEC4 float %s>},
                  {"input": <times>, "output": <VEC4 float %s>},
                  {"input": <times>, "output": <VEC3 float 0 0.7 0  0.1 0.7 0.05  0 0.7 0>}],
                 "channels": [{"sampler": 0, "target": {"node": 4, "path": "rotation"}},
                  {"sampler": 1, "target": {"node": 5, "path": "rotation"}},
                  {"sampler": 2, "target": {"node": 0, "path": "translation"}}]}]}
                """.formatted(
                        robot.nodes(),
                        robot.boxes(),
                        robot.inverseBinds(),
                        robot.keys(RIGHT_ARM, -10, -40, -10),
                        robot.keys(RIGHT_HAND, -20, -80, -20)));
    }

    /** Returns a bone's pose in its parent, when it is turned about one of the world's axes. */
    private Frame local(int bone, Axis axis, double degrees) {
        Frame frame = bind.get(bone);
        Frame turned = frame.withRotation(frame.rotation().then(Rotation.about(axis, Angle.ofDegrees(degrees))));
        return bone == 0 ? turned : turned.relativeTo(bind.get(bones.get(bone).parent));
    }

    private String nodes() {
        List<String> nodes = new ArrayList<>();
        for (int i = 0; i < bones.size(); i++) {
            int bone = i;
            Frame rest = i == HEAD ? local(i, Axis.Y, -25) : local(i, Axis.Z, i == LEFT_ARM ? -70 : 0);
            List<Integer> children = IntStream.range(0, bones.size())
                    .filter(it -> bones.get(it).parent == bone)
                    .boxed()
                    .toList();
            nodes.add("{\"name\": \"%s\", \"translation\": [%s], \"rotation\": [%s]%s}"
                    .formatted(
                            bones.get(i).name,
                            numbers(rest.position()).replace(' ', ','),
                            numbers(rest.rotation()).replace(' ', ','),
                            children.isEmpty() ? "" : ", \"children\": " + children));
        }
        return String.join(", ", nodes);
    }

    private String keys(int bone, double... degrees) {
        return String.join(
                " ",
                Arrays.stream(degrees)
                        .mapToObj(it -> numbers(local(bone, Axis.Z, it).rotation()))
                        .toList());
    }

    private String inverseBinds() {
        StringBuilder all = new StringBuilder();
        for (Frame frame : bind) {
            for (Axis axis : Axis.values()) {
                all.append(numbers(frame.inverse().matrix().column(axis))).append(" 0 ");
            }
            all.append(numbers(frame.inverse().position())).append(" 1 ");
        }
        return all.toString();
    }

    private String boxes() {
        int[] faces = {
            0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
        };
        StringBuilder points = new StringBuilder();
        StringBuilder joints = new StringBuilder();
        StringBuilder indices = new StringBuilder();
        for (int i = 0; i < bones.size(); i++) {
            Vec3[] ends = {bones.get(i).low, bones.get(i).high};
            for (int corner = 0; corner < 8; corner++) {
                points.append(' ')
                        .append(numbers(
                                new Vec3(ends[corner & 1].x(), ends[(corner >> 1) & 1].y(), ends[corner >> 2].z())));
                joints.append(' ').append(i).append(" 0 0 0");
            }
            for (int corner : faces) {
                indices.append(' ').append(8 * i + corner);
            }
        }
        return """
                {"material": 0, "indices": <SCALAR ushort indices%s>, "attributes": {"POSITION": <VEC3 float vertices%s>,
                 "JOINTS_0": <VEC4 ubyte vertices%s>, "WEIGHTS_0": <VEC4 ubyte normalized vertices%s>}}
                """.formatted(indices, points, joints, " 255 0 0 0".repeat(8 * bones.size()));
    }

    private static String numbers(Vec3 v) {
        return number(v.x()) + " " + number(v.y()) + " " + number(v.z());
    }

    private static String numbers(Rotation rotation) {
        Quaternion q = rotation.toQuaternion();
        return numbers(new Vec3(q.x(), q.y(), q.z())) + " " + number(q.w());
    }

    /** Rounded, so that the file is the same on every processor. */
    private static String number(double number) {
        return String.valueOf(Math.rint(number * 1e7) / 1e7 + 0.0);
    }
}
