package dev.thisway.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value in pasted text, whose numbers need to make sense only if it is used. It has either slots or loose numbers.
 *
 * @param spelling its text
 */
record Found(
        @Nullable ValueLabel label,
        @Nullable NamedNumbers slots,
        @Nullable LooseNumbers loose,
        String spelling) {
    boolean isOneBareNumber() {
        return loose != null && loose.isOneBareNumber();
    }

    NamedNumbers numbersIn(EngineText source) {
        return loose != null ? loose.toNamed(source, label) : Objects.requireNonNull(slots);
    }
}
