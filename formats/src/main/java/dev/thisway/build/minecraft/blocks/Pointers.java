package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Properties that point somewhere: {@code facing}, {@code axis}, {@code rotation} and {@code orientation}. */
final class Pointers {
    private static final int ROTATIONS = 16;
    private static final Pattern ROTATION = Pattern.compile("1[0-5]|[0-9]");

    private Pointers() {}

    static void apply(Draft draft) {
        if (draft.side("facing") != null) {
            direction(draft, "facing");
        }
        if (draft.has("axis", "x", "y", "z")) {
            axis(draft, "axis");
        }
        if (draft.kind.legal().containsKey("rotation")
                && draft.has("rotation")
                && ROTATION.matcher(draft.get("rotation")).matches()) {
            rotation(draft);
        }
        if (draft.has("orientation")) {
            frontAndTop(draft);
        }
    }

    /** Turns an open property that names one direction. It stays as it is where the image is not legal. */
    static void direction(Draft draft, String property) {
        Direction side = Objects.requireNonNull(draft.side(property));
        Direction image = draft.turn.apply(side);

        boolean sixWay = draft.allowsVertical(property, "up") && !draft.kind.is(Trait.SPOUT);
        boolean legal =
                Sides.isHorizontal(image) || sixWay || (image == Sides.DOWN && draft.allowsVertical(property, "down"));
        draft.set(property, legal ? image : side);
        if (sixWay) {
            draft.settleShape();
        } else if (!legal) {
            cannotBeVertical(draft, property);
        }
    }

    /** Turns an open property that is x, y or z. */
    static void axis(Draft draft, String property) {
        Direction along =
                Axis.valueOf(draft.get(property).toUpperCase(Locale.ROOT)).positive();
        Direction image = draft.turn.apply(along);
        if (draft.kind.is(Trait.SHEET) && Sides.isHorizontal(along)) {
            // A portal's axis lies in its sheet, so it is the sheet's normal that turns.
            Direction normal = draft.turn.apply(Sides.clockwise(along));
            image = Sides.isHorizontal(normal) ? Sides.clockwise(normal) : Sides.UP;
        }
        if (Sides.isHorizontal(image) || draft.allowsVertical(property, "y") || draft.kind.is(Trait.PILLAR)) {
            draft.set(property, image.axis().toString());
            draft.settleShape();
        } else {
            draft.keep(property);
            cannotBeVertical(draft, property);
        }
    }

    private static void cannotBeVertical(Draft draft, String property) {
        if (draft.kind.isVanilla() || draft.kind.loss().isPresent()) {
            draft.reportLoss();
        } else {
            draft.reportUnexplained(property);
        }
    }

    private static void rotation(Draft draft) {
        int rotation = Integer.parseInt(draft.get("rotation"));
        int image = draft.turn.isTipped() ? rotation : (int) draft.turn.applyToYaw(rotation, ROTATIONS / 4.0);
        draft.set("rotation", String.valueOf(Math.floorMod(image, ROTATIONS)));
        if (!draft.turn.isUpright()) {
            draft.reportLoss();
        }
    }

    /** Jigsaws and crafters name their front and top. The top is up unless the front is vertical. */
    private static void frontAndTop(Draft draft) {
        List<String> words = CompassWords.words(draft.get("orientation"));
        Direction front = Sides.named(words.get(0));
        Direction top = words.size() == 2 ? Sides.named(words.get(1)) : null;
        if (front == null || top == null || Sides.isHorizontal(front) == Sides.isHorizontal(top) || top == Sides.DOWN) {
            return;
        }
        Direction newFront = draft.turn.apply(front);
        Direction newTop = Sides.isHorizontal(newFront) ? Sides.UP : draft.turn.apply(top);
        draft.set("orientation", Sides.nameOf(newFront) + "_" + Sides.nameOf(newTop));
        draft.settleShape();
        if (newTop != draft.turn.apply(top)) {
            draft.report(Causes.ARTWORK);
        }
    }
}
