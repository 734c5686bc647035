package dev.thisway.text;

import dev.thisway.text.value.ChoiceException;
import dev.thisway.text.value.ChoiceException.Choice;
import dev.thisway.text.value.NumberGroup;
import dev.thisway.text.value.Scalars;
import dev.thisway.text.value.SpelledName;
import dev.thisway.text.value.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of one text so far, and which of them make the answer. */
final class FoundValues {
    /** Values that the text has given a name, for later expressions. */
    final Map<String, Found> variables = new HashMap<>();

    private final List<Found> used = new ArrayList<>();

    /** Values whose names are not exact labels. */
    private final List<Other> others = new ArrayList<>();

    private record Other(String name, Found found) {
        /** Returns the part of a placement that it may be, or null. */
        @Nullable
        Kind likelyKind() {
            ValueLabel label = found.label();
            LooseNumbers loose = found.loose();
            SpelledName spelled = SpelledName.of(name);
            List<String> words = spelled.words();
            if (label == null && words.size() > 1 && List.of("x", "y", "z").contains(spelled.last())) {
                ValueLabel whole = ValueLabel.find(words.get(words.size() - 2));
                return whole == null ? null : whole.kind();
            }
            boolean isKnown = Scalars.stays(spelled, true)
                    || Vocabulary.isFlat(words)
                    || Vocabulary.deniesVector(words)
                    || words.stream().anyMatch(word -> Vocabulary.meaningOf(word) != null);
            boolean isTurn = Vocabulary.isBearing(spelled.last())
                    || (loose != null && !isKnown && loose.count() == 3)
                    || (loose != null && loose.needsLayout() && (name.length() <= 2 || loose.hasLengthOne()));
            return label != null ? label.kind() : isTurn ? Kind.ROTATION : null;
        }

        /** Three numbers can be shown under each reading, but none of those is an angular velocity's. */
        boolean needsGuess() {
            LooseNumbers loose = found.loose();
            boolean spins = SpelledName.of(name).words().stream()
                    .anyMatch(word -> Vocabulary.meaningOf(word) == NumberGroup.ANGULAR_VELOCITY);
            return found.label() == null && (spins || (loose != null && loose.needsLayout()));
        }

        ChoiceException notUnderstood() {
            return new ChoiceException(
                    Choice.KIND,
                    "the label '" + name
                            + "' is not understood; remove it, or write position, rotation, scale, wxyz, xyzw, rpy or rvec");
        }
    }

    /** Adds a value with an exact label, or with none. */
    void add(Found found) {
        used.add(found);
    }

    void addOther(String name, Found found) {
        others.add(new Other(name, found));
    }

    /** Returns a variable's value, which is then a step on the way and no answer. */
    @Nullable
    Found use(String name) {
        Found found = variables.get(name);
        if (found == null || found.slots() == null) {
            return null;
        }
        used.removeIf(each -> each.slots() == found.slots());
        others.removeIf(each -> each.found.slots() == found.slots());
        return found;
    }

    /**
     * Values under other names count only where there are no better ones.
     *
     * @param hasKind whether the user has said what the text is
     * @param passedOver takes the names of the rest
     */
    List<Found> choose(boolean hasKind, Set<String> passedOver) {
        boolean hasLikely = false;
        for (Other other : others) {
            hasLikely |= other.found.label() != null;
        }
        List<Found> chosen = new ArrayList<>(used);
        for (Other other : others) {
            if (!used.isEmpty() || (hasLikely && other.found.label() == null)) {
                refuseIfMissed(other, chosen);
                passedOver.add(other.name);
            } else if (!hasKind && other.needsGuess()) {
                throw other.notUnderstood();
            } else {
                chosen.add(other.found);
            }
        }
        return chosen;
    }

    /** A name such as headRotation or heading may be passed over only if the text gives that part in another way. */
    private static void refuseIfMissed(Other other, List<Found> chosen) {
        Kind kind = other.likelyKind();
        for (Found found : chosen) {
            ValueLabel label = found.label();
            if (label == null || label.kind() == null || label.kind() == kind) {
                return;
            }
        }
        if (kind != null) {
            throw other.notUnderstood();
        }
    }
}
