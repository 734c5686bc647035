package dev.thisway.text.guess;

import dev.thisway.space.Vec3;
import dev.thisway.text.EngineText;
import dev.thisway.text.Pasted;
import dev.thisway.text.Placement;
import dev.thisway.text.value.ChoiceException;
import dev.thisway.text.value.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One value of the unknown system, beside the same value in a known one.
 *
 * @param position null if it has none
 * @param turn three angles, a quaternion or a matrix by rows; or nothing
 */
public record Example(@Nullable Vec3 position, List<Double> turn, Placement known) {
    private static final Pattern BETWEEN_SIDES = Pattern.compile("->|→|=");

    /** Reads lines such as {@code 10 20 30 = Quaternion(0.1, 0.2, 0.3, 0.9)}. */
    public static List<Example> parse(List<String> lines, EngineText known) {
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = UserText.untypeset(lines.get(i)).strip();
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    examples.add(parse(line, known));
                }
            } catch (IllegalArgumentException e) {
                throw ChoiceException.at("example " + (i + 1), e);
            }
        }
        if (examples.isEmpty()) {
            throw new IllegalArgumentException(
                    "there is no example; give lines such as 10 20 30 = the same rotation as a matrix");
        }
        return examples;
    }

    private static Example parse(String line, EngineText source) {
        String[] sides = BETWEEN_SIDES.split(line, 2);
        if (sides.length < 2) {
            throw new IllegalArgumentException("expected the unknown numbers, an equals sign, and the known value");
        }
        List<Double> numbers = Pattern.compile("[\\s,;()\\[\\]]++")
                .splitAsStream(sides[0])
                .filter(word -> !word.isEmpty())
                .map(UserText::number)
                .toList();
        Pasted pasted = source.read(sides[1]);
        if (pasted.isAmbiguous()) {
            throw new IllegalArgumentException("write position: or rotation: before the known side's three numbers");
        }
        Placement known = pasted.only();
        boolean hasPosition =
                numbers.size() == 6 || numbers.size() == 7 || (numbers.size() == 3 && known.rotation() == null);
        List<Double> turn = numbers.subList(hasPosition ? 3 : 0, numbers.size());
        boolean isOpen = numbers.size() == 3 && known.rotation() != null && known.position() != null;
        if (numbers.isEmpty() || !List.of(0, 3, 4, 9).contains(turn.size())) {
            throw new IllegalArgumentException(
                    "expected 3, 4 or 9 numbers, or 6 or 7 with a position first; got " + numbers.size());
        }
        if (isOpen || (hasPosition && known.position() == null) || (!turn.isEmpty() && known.rotation() == null)) {
            throw new IllegalArgumentException(
                    "the two sides must both be a position, a rotation, or a position with a rotation");
        }
        return new Example(hasPosition ? new Vec3(numbers.get(0), numbers.get(1), numbers.get(2)) : null, turn, known);
    }
}
