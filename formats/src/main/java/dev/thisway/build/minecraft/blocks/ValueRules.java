package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.minecraft.rules.Rule;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What the rules about one value do to it. A property's value and a tag's are both given as text. */
public final class ValueRules {
    /** The order in which rules list the sides. */
    public static final List<Direction> LISTED =
            List.of(Sides.NORTH, Sides.EAST, Sides.SOUTH, Sides.WEST, Sides.UP, Sides.DOWN);

    private static final List<String> NAMES = List.of("north", "east", "south", "west", "up", "down");
    private static final List<String> NUMBERS = List.of("2", "5", "3", "4", "1", "0");
    private static final List<Axis> AXES = List.of(Axis.X, Axis.Z, Axis.Y);

    /**
     * A value after a turn.
     *
     * @param follows false if the rule has no value for the image, so that the old one stays
     * @param goesAnyWay whether the rule has a value for every direction or axis
     */
    public record Image(String value, boolean follows, boolean goesAnyWay) {}

    private ValueRules() {}

    /** Returns nothing if the rule does not explain this value under this turn. */
    public static Optional<Image> turn(Rule rule, String value, WorldTurn turn) {
        return switch (rule.verb()) {
            case PLAIN, SIMPLE, ARTWORK, CODED -> settled(value);
            case UPRIGHT -> turn.isUpright() ? settled(value) : Optional.empty();
            case HANDED -> turn.isUpright() && !turn.swapsHands() ? settled(value) : Optional.empty();
            case DIRECTIONS -> rule.values().isEmpty() ? side(value, turn) : side(rule.values(), value, turn);
            case AXES ->
                choose(
                        rule.values(),
                        value,
                        AXES,
                        axis -> turn.apply(axis.positive()).axis());
            case HANDS -> turn.isTipped() ? Optional.empty() : hand(rule.values(), value, turn);
            case STEPS -> turn.isTipped() ? Optional.empty() : step(rule.values(), value, turn);
            default -> Optional.empty();
        };
    }

    private static Optional<Image> settled(String value) {
        return Optional.of(new Image(value, true, false));
    }

    /** Turns a direction's name, or its number as the game counts them. */
    public static Optional<Image> side(String value, WorldTurn turn) {
        return side(NUMBERS.contains(value) ? NUMBERS : NAMES, value, turn);
    }

    /** Turns one of the words for north, east, south, west and perhaps up and down. */
    public static Optional<Image> side(List<String> words, String value, WorldTurn turn) {
        return choose(words, value, LISTED, turn::apply);
    }

    /** There may be fewer values than meanings. */
    private static <T> Optional<Image> choose(
            List<String> values, String value, List<T> meanings, UnaryOperator<T> turn) {
        int index = values.indexOf(value);
        if (index < 0) {
            return Optional.empty();
        }
        int image = meanings.indexOf(turn.apply(meanings.get(index)));
        boolean follows = image < values.size();
        return Optional.of(new Image(values.get(follows ? image : index), follows, values.size() == meanings.size()));
    }

    /** With no pairs listed, the value is a number whose sign tells the hand. */
    private static Optional<Image> hand(List<String> pairs, String value, WorldTurn turn) {
        if (!turn.swapsHands()) {
            return settled(value);
        } else if (pairs.isEmpty()) {
            return number(value).flatMap(number -> settled(spelled(0 - number)));
        }
        int index = pairs.indexOf(value);
        return settled(index < 0 ? value : pairs.get(index ^ 1));
    }

    /** The steps run clockwise, or the other way if their count is negative. */
    private static Optional<Image> step(List<String> words, String value, WorldTurn turn) {
        int count = Integer.parseInt(words.get(0));
        Direction zero = words.size() > 1 ? LISTED.get(NAMES.indexOf(words.get(1))) : Sides.SOUTH;
        int whole = Math.abs(count);
        double fromSouth = Sides.HORIZONTAL.indexOf(zero) * count / 4.0;
        return number(value).flatMap(steps -> {
            double image = turn.applyToYaw(steps + fromSouth, count / 4.0) - fromSouth;
            return settled(image == steps ? value : spelled(image - whole * Math.floor(image / whole)));
        });
    }

    private static Optional<Double> number(String value) {
        try {
            return Optional.of(Double.parseDouble(value)).filter(Double::isFinite);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    public static String spelled(double number) {
        return number == (long) number ? String.valueOf((long) number) : String.valueOf(number);
    }
}
