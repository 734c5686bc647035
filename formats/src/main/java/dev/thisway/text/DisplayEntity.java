package dev.thisway.text;

import dev.thisway.engine.Engine;
import dev.thisway.space.Affine;
import dev.thisway.space.Transform;
import dev.thisway.text.ValueScanner.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Minecraft display turns, scales, turns again and moves, all inside its entity's own position, yaw and pitch. */
final class DisplayEntity {
    private Placement beforeScale = Placement.NOTHING;
    private Placement entity = Placement.NOTHING;

    private DisplayEntity() {}

    /** Only a display has a rotation that is more than a yaw and a pitch. */
    static @Nullable DisplayEntity in(List<Value> values, Engine engine) {
        for (Value value : values) {
            NamedNumbers slots = value.slots();
            if (engine.name().equals("minecraft") && (slots.has("qx") || slots.has("axis_x") || slots.has("m00"))) {
                return new DisplayEntity();
            }
        }
        return null;
    }

    /** Takes a part that acts before or after the display's translation, left rotation and scale. */
    boolean takes(Value value, Placement part) {
        boolean plainPosition = value.label() == null && part.kinds().equals(List.of(Kind.POSITION));
        if (value.hasLabel("right_rotation")) {
            beforeScale = beforeScale.and(part);
        } else if (plainPosition || value.hasLabel("pos") || value.slots().has("yaw")) {
            entity = entity.and(part);
        } else {
            return false;
        }
        return true;
    }

    /** Returns the whole, given the parts that were not taken. */
    Placement around(Placement rest, List<String> notes) {
        Transform first = beforeScale.toTransform();
        if (entity.kinds().isEmpty()
                && rest.rotation() != null
                && first.rotation().angle().degrees() == 0) {
            return rest;
        }
        Affine whole = first.then(rest.toTransform()).then(entity.toTransform().toAffine());
        return NamedNumbers.decompose(whole, notes).and(new Placement(null, null, null, rest.direction()));
    }
}
