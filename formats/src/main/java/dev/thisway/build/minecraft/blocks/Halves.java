package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Cause;
import java.util.List;

/** Properties that tell up from down and nothing else. Inverting exchanges their values, and tipping has no answer. */
final class Halves {
    private Halves() {}

    static void apply(Draft draft) {
        if (draft.has("type", "double")) {
            draft.keep("type");
            draft.settleShape();
        }
        for (String property : List.of("type", "half")) {
            if (flip(draft, property, "top", "bottom")) {
                followsUnlessTipped(draft, Causes.SLABS);
            }
        }
        if (flip(draft, "vertical_direction", "up", "down")) {
            followsUnlessTipped(draft, Causes.MOUNTS);
        }
        boolean isDoor = draft.has("hinge");
        if (flip(draft, "half", "upper", "lower") && !draft.turn.isUpright()) {
            draft.report(!isDoor ? Causes.PLANTS : draft.turn.isTipped() ? Causes.DOORS : Causes.ARTWORK);
            draft.settleShape();
        }

        if (!draft.kind.is(Trait.FRUIT) && flip(draft, "hanging", "true", "false") && !draft.turn.isUpright()) {
            draft.report(Causes.MOUNTS);
        }
    }

    private static boolean flip(Draft draft, String property, String one, String other) {
        boolean fits = draft.has(property, one, other);
        if (fits) {
            draft.swapIf(draft.turn.isInverted(), property, one, other);
        }
        return fits;
    }

    private static void followsUnlessTipped(Draft draft, Cause cause) {
        draft.settleShape();
        if (draft.turn.isTipped()) {
            draft.report(cause);
        }
    }
}
