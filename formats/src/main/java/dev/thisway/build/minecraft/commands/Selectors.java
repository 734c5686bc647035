package dev.thisway.build.minecraft.commands;

import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Axis;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a selector such as {@code @a[x=10,dx=3,y_rotation=45..135]}. */
final class Selectors {
    private static final String NUMBER = "-?(?:\\d{1,20}(?:\\.\\d{1,30})?|\\.\\d{1,30})";
    private static final Pattern RANGE = Pattern.compile("(" + NUMBER + ")?(\\.\\.)?(" + NUMBER + ")?");

    private static final Pattern REACH = Pattern.compile("[\\[,] *d[xyz] *=");
    private static final Pattern PLACE = Pattern.compile("[\\[,] *[xz] *=");

    private final Standpoint standpoint;
    private final WorldTurn turn;

    /** The options as they are spelled, with their spaces. */
    private final List<String> options;

    private final Map<String, String> values = new HashMap<>();

    private Selectors(String inside, Standpoint standpoint, WorldTurn turn) {
        this.standpoint = standpoint;
        this.turn = turn;
        this.options = Tokens.split(inside);
        for (String option : options) {
            NotUnderstood.unless(keyOf(option).matches("\\w*"));
            values.merge(keyOf(option), valueOf(option), (first, second) -> first + " " + second);
        }
    }

    /** A name or a number stays as it is. */
    static String turn(String target, Standpoint standpoint, WorldTurn turn) {
        if (target.startsWith("@p") || target.startsWith("@n")) {
            standpoint.requireExact();
        }
        if (!target.startsWith("@") || !target.startsWith("[", 2)) {
            return target;
        }
        NotUnderstood.unless(target.endsWith("]"));
        Selectors selector = new Selectors(target.substring(3, target.length() - 1), standpoint, turn);
        return target.substring(0, 3) + selector.turned() + "]";
    }

    /** Tells whether an argument selects in a box that starts where the command stands. */
    static boolean hasRelativeBox(Argument argument) {
        return argument.type() == ArgumentType.TARGET
                && REACH.matcher(argument.text()).find()
                && !PLACE.matcher(argument.text()).find();
    }

    private static String keyOf(String option) {
        return option.substring(0, Math.max(option.indexOf('='), 0)).strip();
    }

    private static String valueOf(String option) {
        return option.substring(option.indexOf('=') + 1).strip();
    }

    private String turned() {
        // A predicate lies in a data pack, and can test places around the entity.
        for (String option : options) {
            NotUnderstood.unless(!keyOf(option).equals("predicate")
                    || standpoint
                            .host()
                            .states()
                            .isPlainPredicate(valueOf(option).replaceFirst("^! *", "")));
        }
        NotUnderstood.unless(!OrientedWords.occurIn(values.getOrDefault("nbt", "")));
        NotUnderstood.unless(
                turn.isUpright() || !(values.containsKey("x_rotation") || values.containsKey("y_rotation")));
        Map<String, String> images = new HashMap<>();
        turnPlace(images);
        if (values.containsKey("y_rotation")) {
            images.put("y_rotation", turnRange(values.get("y_rotation")));
        }
        // An option keeps its place if its key is still wanted, and else gives it to a key that is new.
        List<String> added = new ArrayList<>(images.keySet().stream().sorted().toList());
        added.removeAll(values.keySet());
        List<String> turned = new ArrayList<>();
        for (String option : options) {
            String key = keyOf(option);
            if (images.containsKey(key)) {
                int value = option.lastIndexOf(valueOf(option));
                turned.add(option.substring(0, value)
                        + images.get(key)
                        + option.substring(value + valueOf(option).length()));
            } else if (key.matches("d?[xyz]")) {
                String other = added.remove(0);
                turned.add(other + "=" + images.get(other));
            } else {
                turned.add(option);
            }
        }
        return String.join(",", turned);
    }

    /** A box reaches from the selector's place to one block beyond that place plus dx, dy and dz. */
    private void turnPlace(Map<String, String> images) {
        boolean hasBox = values.containsKey("dx") || values.containsKey("dy") || values.containsKey("dz");
        boolean measures = values.containsKey("distance")
                || values.getOrDefault("sort", "").matches("nearest|furthest");
        NotUnderstood.unless(!standpoint.isElsewhere() || !(hasBox || measures));
        List<Coordinate> place = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            place.add(values.containsKey(axis.toString()) ? number(axis.toString()) : Coordinate.HERE);
        }
        List<Coordinate> image =
                place.stream().anyMatch(Coordinate::isAbsolute) ? standpoint.turnExactPoint(place) : place;
        for (Axis axis : Axis.values()) {
            Axis to = standpoint.imageOf(axis).axis();
            boolean isAbsolute = place.get(axis.index()).isAbsolute();
            boolean needsShort = hasBox && standpoint.reverses(axis);
            boolean isShort = isAbsolute ? needsShort : standpoint.isShortOn(axis);
            Coordinate reach = values.containsKey("d" + axis) ? number("d" + axis) : null;
            // A reach of -1 goes one block either way, so it is its own image.
            boolean isCentred = !isShort && reach != null && reach.value().compareTo(BigDecimal.ONE.negate()) == 0;
            NotUnderstood.unless(!(measures && isShort) && (!hasBox || isShort == needsShort || isCentred));
            if (isAbsolute) {
                images.put(
                        to.toString(),
                        image.get(to.index()).plus(isShort ? -1 : 0).text());
            }
            if (reach != null) {
                images.put("d" + to, reach.times(isShort ? -1 : 1).text());
            }
        }
    }

    private Coordinate number(String key) {
        String text = values.getOrDefault(key, "");
        NotUnderstood.unless(text.matches(NUMBER));
        return Coordinate.parse(text);
    }

    /** The game takes a missing end for 0 or 359, and a range clockwise from its first end to its second. */
    private String turnRange(String range) {
        Matcher ends = RANGE.matcher(range);
        NotUnderstood.unless(ends.matches() && (ends.group(1) != null || ends.group(3) != null));
        if (ends.group(2) == null) {
            NotUnderstood.unless(ends.group(3) == null);
            return turnYaw(ends.group(1));
        }
        String first = turnYaw(ends.group(1) == null ? "0" : ends.group(1));
        String second = turnYaw(ends.group(3) == null ? "359" : ends.group(3));
        return turn.swapsHands() ? second + ".." + first : first + ".." + second;
    }

    private String turnYaw(String yaw) {
        return Heading.turnYaw(Coordinate.parse(yaw), turn.apply(Sides.SOUTH), turn)
                .text();
    }
}
