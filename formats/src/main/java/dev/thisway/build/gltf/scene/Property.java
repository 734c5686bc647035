package dev.thisway.build.gltf.scene;

import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.rig.PoseMap;
import dev.thisway.space.Quaternion;
import java.util.Optional;

/** The three parts of a node's pose, which its tracks and its instances have too. */
public enum Property {
    TRANSLATION("translation"),
    ROTATION("rotation"),
    SCALE("scale");

    private final String member;

    Property(String member) {
        this.member = member;
    }

    public static Optional<Property> named(String member) {
        for (Property property : values()) {
            if (property.member.equals(member)) {
                return Optional.of(property);
            }
        }
        return Optional.empty();
    }

    /** Returns its name in a node and in a track. An instance's attribute has the constant's name. */
    public String member() {
        return member;
    }

    public int components() {
        return this == ROTATION ? 4 : 3;
    }

    /** Returns the value of a node that states none. */
    public double[] neutral() {
        return switch (this) {
            case TRANSLATION -> new double[] {0, 0, 0};
            case ROTATION -> new double[] {0, 0, 0, 1};
            case SCALE -> new double[] {1, 1, 1};
        };
    }

    /** Returns the value that a node states, whatever its matrix. */
    public double[] in(JsonObject node) {
        return node.numbers(member, neutral());
    }

    /** Returns how a map changes values of this kind, with lengths multiplied by a factor. */
    public Linear under(PoseMap map, double lengthFactor) {
        return switch (this) {
            case TRANSLATION ->
                Linear.of(map.outer().matrix().times(lengthFactor))
                        .shifted(Linear.numbers(map.outer().position()));
            case ROTATION -> Linear.of(4, q -> numbers(map.rotation(new Quaternion(q[0], q[1], q[2], q[3]))));
            case SCALE -> Linear.of(3, s -> Linear.numbers(map.scale(Poses.vector(s, 0))));
        };
    }

    static double[] numbers(Quaternion q) {
        return new double[] {q.x(), q.y(), q.z(), q.w()};
    }
}
