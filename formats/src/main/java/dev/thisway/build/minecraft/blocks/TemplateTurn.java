package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.Locale;

/**
 * How a structure block or a command lays a stored structure: it is mirrored first, and then turned.
 *
 * @param mirror as a structure block spells it
 */
public record TemplateTurn(int clockwiseQuarters, String mirror) {
    private static final List<String> IN_BLOCKS =
            List.of("NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90");
    private static final List<String> IN_COMMANDS = List.of("none", "clockwise_90", "180", "counterclockwise_90");

    /** Reads the words of either. Any other word is taken for none, as a structure block does. */
    public static TemplateTurn of(String rotation, String mirror) {
        return new TemplateTurn(
                Math.max(0, Math.max(IN_BLOCKS.indexOf(rotation), IN_COMMANDS.indexOf(rotation))),
                mirror.toUpperCase(Locale.ROOT));
    }

    public Orientation orientation() {
        Orientation mirrored = switch (mirror) {
            case "LEFT_RIGHT" -> Orientation.mirror(Axis.Z);
            case "FRONT_BACK" -> Orientation.mirror(Axis.X);
            default -> Orientation.IDENTITY;
        };
        return mirrored.then(Orientation.quarterTurns(Axis.Y, Sides.COMPASS.clockwiseSign() * clockwiseQuarters));
    }

    /** Returns this followed by a turn that keeps up where it is. */
    public TemplateTurn then(Orientation turn) {
        Orientation whole = orientation().then(turn);
        String newMirror = !whole.isMirror() ? "NONE" : mirror.equals("LEFT_RIGHT") ? mirror : "FRONT_BACK";
        Orientation rest = new TemplateTurn(0, newMirror).orientation().then(whole);
        return new TemplateTurn(Sides.HORIZONTAL.indexOf(rest.apply(Sides.SOUTH)), newMirror);
    }

    public String rotationInBlock() {
        return IN_BLOCKS.get(clockwiseQuarters);
    }

    public String rotationInCommand() {
        return IN_COMMANDS.get(clockwiseQuarters);
    }

    public String mirrorInCommand() {
        return mirror.toLowerCase(Locale.ROOT);
    }
}
