package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Changes accessors for those who use them. Nothing ties an accessor to one meaning, so the changes are gathered first.
 * One whose users all want the same change is changed where it is, and otherwise each change gets a copy.
 */
public final class Rewriter {
    /** So many numbers are mapped at a time, which keeps them in the processor's cache. */
    private static final int TILE = 3072;

    private record Use(JsonObject holder, String member, Role role) {}

    private final Model model;
    private final Map<JsonObject, Map<Linear, List<Use>>> changes = new LinkedHashMap<>();
    private double[] before = new double[TILE];
    private double[] after = new double[TILE];

    public Rewriter(Model model) {
        this.model = model;
    }

    /** Asks for a change of the accessor whose index an object has as a member, and whose elements have this size. */
    public void change(JsonObject holder, String member, Role role, int components, Linear map) {
        if (holder.has(member) && !map.isIdentity()) {
            changes.computeIfAbsent(
                            model.accessor(holder, member).expect(components).json, any -> new LinkedHashMap<>())
                    .computeIfAbsent(map, any -> new ArrayList<>())
                    .add(new Use(holder, member, role));
        }
    }

    public void finish() {
        if (changes.isEmpty()) {
            return;
        }
        Map<JsonObject, Integer> users = AccessorUsers.count(model);
        Set<JsonObject> overlapping = Overlaps.in(model);
        for (Map.Entry<JsonObject, Map<Linear, List<Use>>> accessor : changes.entrySet()) {
            JsonObject original = accessor.getKey();
            int usersLeft = users.getOrDefault(original, 0);
            boolean isAlone = !overlapping.contains(original);
            for (Map.Entry<Linear, List<Use>> change : accessor.getValue().entrySet()) {
                List<Use> uses = change.getValue();
                usersLeft -= uses.size();
                JsonObject target = usersLeft == 0 ? original : copyFor(uses, original);
                rewrite(new Accessor(model, target), change.getKey(), uses.get(0).role, isAlone && usersLeft == 0);
            }
        }
    }

    private JsonObject copyFor(List<Use> uses, JsonObject accessor) {
        JsonObject copy = accessor.copy();
        int index = model.root().add("accessors", copy);
        for (Use use : uses) {
            use.holder.set(use.member, index);
        }
        return copy;
    }

    private void rewrite(Accessor source, Linear map, Role role, boolean ownsBytes) {
        JsonObject json = source.json;
        // Zeros that are left out stay zeros, and replacements stay in their places, unless the map shifts or mixes
        // them.
        boolean isFilledIn =
                (json.has("sparse") || !json.has("bufferView")) && (map.shifts() || map.width() > source.components());
        if (isFilledIn) {
            source.replace(role, source.readStored());
        }
        boolean keepsType = keepsType(source, map);
        if (!keepsType) {
            json.set("componentType", NumberType.FLOAT.code).remove("normalized");
        }
        Accessor target = new Accessor(model, json);
        boolean statesBounds = json.has("min") || json.has("max");
        Extremes extremes = new Extremes(source.components());
        for (JsonObject holder : source.holders()) {
            boolean isInPlace = keepsType && (ownsBytes || isFilledIn);
            Span from = source.span(holder, isInPlace);
            Span to = isInPlace ? from : target.allocate(holder, role);
            map(source, from, map, target, to, statesBounds ? extremes : null);
        }
        if (statesBounds && json.has("sparse") && json.has("bufferView")) {
            target.stateBounds();
        } else if (statesBounds) {
            if (json.has("sparse") && json.object("sparse").whole("count") < source.count()) {
                extremes.include(new double[source.components()], source.components());
            }
            extremes.stateIn(target);
        }
    }

    /** Integers stay integers if they are only moved, and their type can hold them with their new signs. */
    private boolean keepsType(Accessor accessor, Linear map) {
        if (accessor.type == NumberType.FLOAT || map.keepsRange()) {
            return true;
        } else if (!map.onlyMovesNumbers()) {
            return false;
        }
        Extremes extremes = new Extremes(accessor.components());
        for (JsonObject holder : accessor.holders()) {
            map(accessor, accessor.span(holder, false), map, accessor, null, extremes);
        }
        return extremes.fit(accessor.type);
    }

    private void map(
            Accessor source, Span from, Linear map, Accessor target, @Nullable Span to, @Nullable Extremes extremes) {
        int components = source.components();
        model.spend((long) from.count * source.elementBytes());
        int group = map.width() % components == 0 ? map.width() : map.width() * components;
        int tile = Math.max(1, TILE / group) * group;
        if (before.length < tile) {
            before = new double[tile];
            after = new double[tile];
        }
        for (int first = 0; first < from.count; first += tile / components) {
            int elements = Math.min(tile / components, from.count - first);
            int length = elements * components;
            from.read(first, elements, before);
            source.toValues(before, length);
            map.apply(before, after, length);
            target.toStored(after, length);
            if (extremes != null) {
                extremes.include(after, length);
            }
            if (to != null) {
                to.write(first, elements, after);
            }
        }
    }
}
