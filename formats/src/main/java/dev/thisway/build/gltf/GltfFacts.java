package dev.thisway.build.gltf;

import dev.thisway.build.Facts;
import dev.thisway.build.gltf.bake.Motion;
import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.file.Document;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.scene.Extent;
import dev.thisway.cube.Direction;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words and numbers for describing a model and a move. */
final class GltfFacts {
    /** A tenth of a millimetre. */
    private static final int DECIMALS = 4;

    private GltfFacts() {}

    static Facts describe(Document document) {
        Model model = document.model();
        JsonObject root = model.root();
        Facts facts = Facts.NONE.with("format", "glTF 2.0, " + (document.isBinary() ? "binary" : "text"));
        String generator = root.object("asset").text("generator");
        facts = generator.isEmpty() ? facts : facts.with("generator", generator);
        for (String list : List.of("nodes", "meshes", "skins", "cameras", "materials", "images")) {
            facts = model.count(list) == 0 && !list.equals("nodes") ? facts : facts.with(list, model.count(list));
        }
        List<String> extensions = new ArrayList<>();
        for (Object name : root.list("extensionsUsed")) {
            if (name instanceof String text) {
                extensions.add(text);
            }
        }
        facts = withClips(facts, model);
        return withBounds(extensions.isEmpty() ? facts : facts.with("extensions", extensions), model);
    }

    private static Facts withClips(Facts facts, Model model) {
        List<String> names = clipsOf(model);
        return names.isEmpty() ? facts : facts.with("clips", names);
    }

    static List<String> clipsOf(Model model) {
        List<String> names = new ArrayList<>();
        for (JsonObject clip : model.root().objects("animations")) {
            names.add(clip.text("name").isEmpty() ? "clip " + names.size() : clip.text("name"));
        }
        return names;
    }

    /** A model faces +z, so the turn is told by where its front, its left and its top go. */
    static Facts summarise(Motion motion, Facts after) {
        List<String> changes = new ArrayList<>();
        addChange(changes, "front", Direction.POS_Z, motion.turn());
        addChange(changes, "left", Direction.POS_X, motion.turn());
        addChange(changes, "top", Direction.POS_Y, motion.turn());
        if (motion.mirrors()) {
            changes.add("mirrored");
        }
        Facts facts = Facts.NONE.with("turn", changes.isEmpty() ? "none" : String.join(", ", changes));
        facts = motion.factor() == 1 ? facts : facts.with("scale", motion.factor());
        facts = motion.shift().equals(Vec3.ZERO) ? facts : facts.with("shift", numbers(motion.shift()));
        return carried(facts, after, "min", "max", "size");
    }

    static Facts summariseClips(boolean areAdded, Facts after) {
        return carried(Facts.NONE.with("turn", areAdded ? "mirrored clips added" : "clips mirrored"), after, "clips");
    }

    private static Facts carried(Facts facts, Facts from, String... names) {
        Facts more = facts;
        for (String name : names) {
            Object value = from.values().get(name);
            more = value == null ? more : more.with(name, value);
        }
        return more;
    }

    private static void addChange(List<String> changes, String side, Direction from, Matrix3 turn) {
        Vec3 image = turn.times(Vec3.from(from));
        Object to = numbers(image);
        for (Direction direction : Direction.values()) {
            to = image.equals(Vec3.from(direction)) ? direction : to;
        }
        if (!to.equals(from)) {
            changes.add(side + " " + from + " → " + to);
        }
    }

    private static Facts withBounds(Facts facts, Model model) {
        Optional<Extent> box = Extent.of(model);
        return box.isEmpty()
                ? facts
                : facts.with("min", numbers(box.get().min()))
                        .with("max", numbers(box.get().max()))
                        .with("size", numbers(box.get().size()));
    }

    private static List<BigDecimal> numbers(Vec3 vector) {
        List<BigDecimal> numbers = new ArrayList<>();
        for (double number : Linear.numbers(vector)) {
            BigDecimal rounded = BigDecimal.valueOf(number).setScale(DECIMALS, RoundingMode.HALF_EVEN);
            numbers.add(new BigDecimal(rounded.stripTrailingZeros().toPlainString()));
        }
        return numbers;
    }
}
