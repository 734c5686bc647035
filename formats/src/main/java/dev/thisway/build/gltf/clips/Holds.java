package dev.thisway.build.gltf.clips;

import dev.thisway.build.gltf.data.Accessor;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.data.NumberType;
import dev.thisway.build.gltf.data.Role;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Poses;
import dev.thisway.build.gltf.scene.Property;
import dev.thisway.build.gltf.scene.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tracks of one key. A joint without a track is at rest, which in a rig that was saved in some pose is not the image of
 * its partner at rest. The mirrored clip must then hold it at that image.
 */
final class Holds {
    /** Values that differ by less, in proportion, are the same but for an exporter's rounding. */
    private static final double SAME = 1e-4;

    @SuppressWarnings("ArrayRecordComponent") // It is private, and each is made once.
    private record Hold(int node, Property property, double[] value) {}

    private final Model model;
    private final Skeleton skeleton;
    private final Map<Integer, List<Hold>> byGroup = new HashMap<>();
    private final Map<Hold, Integer> values = new HashMap<>();
    private final Map<Double, Integer> times = new HashMap<>();

    Holds(Model model, Skeleton skeleton, Symmetries symmetries, JointMaps maps) {
        this.model = model;
        this.skeleton = skeleton;
        maps.all().forEach((node, map) -> {
            for (Property property : Property.values()) {
                JsonObject partner = skeleton.nodes.json(symmetries.partnerOf(node));
                double[] image = map.of(property).apply(Poses.rest(partner, property));
                if (differs(image, 0, Poses.rest(skeleton.nodes.json(node), property))) {
                    byGroup.computeIfAbsent(skeleton.groupOf(node), any -> new ArrayList<>())
                            .add(new Hold(node, property, image));
                }
            }
        });
    }

    /** Returns whether the value at a place in a list is another than this one. A quaternion equals its negative. */
    static boolean differs(double[] list, int at, double[] value) {
        double size = 0;
        double difference = 0;
        double sum = 0;
        for (int i = 0; i < value.length; i++) {
            size += Math.abs(value[i]);
            difference += Math.abs(list[at + i] - value[i]);
            sum += Math.abs(list[at + i] + value[i]);
        }
        return (value.length == 4 ? Math.min(difference, sum) : difference) > SAME * size + 1e-6;
    }

    /** Adds to a mirrored clip the tracks that it lacks, in the rigs that it moves. */
    void addTo(JsonObject clip) {
        Set<Integer> groups = new TreeSet<>();
        Set<List<Object>> driven = new HashSet<>();
        double start = Double.POSITIVE_INFINITY;
        for (Track track : Track.of(model, clip)) {
            if (track.property().isPresent()) {
                groups.add(skeleton.groupOf(track.node()));
                driven.add(List.of(track.node(), track.property().get()));
                start = Math.min(start, model.accessor(track.sampler(), "input").bounds()[0]);
            }
        }
        for (int group : groups) {
            for (Hold hold : byGroup.getOrDefault(group, List.of())) {
                if (!driven.contains(List.of(hold.node, hold.property))) {
                    add(clip, hold, start);
                }
            }
        }
    }

    private void add(JsonObject clip, Hold hold, double time) {
        // About what a sampler and a channel take in memory.
        model.spend(1000);
        String shape = hold.property == Property.ROTATION ? "VEC4" : "VEC3";
        int sampler = clip.add("samplers");
        clip.at("samplers", sampler)
                .set("input", times.computeIfAbsent(time, this::addTime))
                .set("output", values.computeIfAbsent(hold, it -> addFloats(shape, it.value)));
        clip.at("channels", clip.add("channels"))
                .set("sampler", sampler)
                .setObject("target")
                .set("node", hold.node)
                .set("path", hold.property.member());
    }

    private int addTime(double time) {
        int index = addFloats("SCALAR", time);
        double[] stored = {(float) time};
        model.root().at("accessors", index).set("min", stored).set("max", stored);
        return index;
    }

    private int addFloats(String shape, double... numbers) {
        return Accessor.add(model, shape, NumberType.FLOAT, Role.OTHER, numbers);
    }
}
