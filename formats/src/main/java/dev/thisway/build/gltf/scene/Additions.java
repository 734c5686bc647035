package dev.thisway.build.gltf.scene;

import dev.thisway.build.Place;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.json.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds what a model holds beyond the core format: its extensions, and extras that look like geometry. */
public final class Additions {
    /** An extension's or an extra's name, and the object that carries it. */
    public record Use(String name, JsonObject holder) {
        public Place place() {
            return Place.named(holder.pointer());
        }
    }

    private final List<Use> extensions = new ArrayList<>();
    private final List<Use> extras = new ArrayList<>();

    private Additions() {}

    /** Looks through an object and all that is in it. */
    public static Additions in(JsonObject object) {
        Additions found = new Additions();
        found.visit(object);
        return found;
    }

    public List<Use> extensions() {
        return extensions;
    }

    /** Returns the extras that could be a point, a rotation or a matrix. */
    public List<Use> spatialExtras() {
        return extras;
    }

    private void visit(Object value) {
        if (value instanceof List<?> list) {
            for (Object item : list) {
                visit(item);
            }
        } else if (value instanceof JsonObject object) {
            for (Map.Entry<String, Object> member : object.members().entrySet()) {
                switch (member.getKey()) {
                    case "extensions" -> visitExtensions(object);
                    case "extras" -> visitExtra(object, "extras", member.getValue());
                    default -> visit(member.getValue());
                }
            }
        }
    }

    private void visitExtensions(JsonObject holder) {
        for (Map.Entry<String, Object> extension :
                holder.object("extensions").members().entrySet()) {
            extensions.add(new Use(extension.getKey(), holder));
            if (Extension.named(extension.getKey()) == Extension.FOLLOWS) {
                visit(extension.getValue());
            }
        }
    }

    private void visitExtra(JsonObject holder, String name, Object value) {
        if (isSpatial(value)) {
            extras.add(new Use(name, holder));
        } else if (value instanceof List<?> list) {
            for (Object item : list) {
                visitExtra(holder, name, item);
            }
        } else if (value instanceof JsonObject object) {
            for (Map.Entry<String, Object> member : object.members().entrySet()) {
                visitExtra(holder, member.getKey(), member.getValue());
            }
        }
    }

    private static boolean isSpatial(Object value) {
        if (value instanceof List<?> list) {
            boolean fits = list.size() == 3 || list.size() == 4 || list.size() == Poses.MATRIX;
            return fits && list.stream().allMatch(item -> item instanceof Literal it && it.isNumber());
        }
        return value instanceof JsonObject object && object.has("x") && object.has("y") && object.has("z");
    }
}
