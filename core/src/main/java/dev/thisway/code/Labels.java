package dev.thisway.code;

import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.roblox.RotationId;
import java.util.Locale;

/** Words for codes. Each is given with its orientation short of the 45 degrees of a diagonal one. */
final class Labels {
    private Labels() {}

    static String of(Code code, Orientation square) {
        Compass compass = code.system().compass();
        int value = code.value();
        String top = compass.nameOf(code.top());
        String spin = " " + (90 * (value % 4) + (code.isDiagonal() ? 45 : 0)) + "°";
        return switch (code.system()) {
            case FACEDIR, FOUR_DIR, SEVEN_DAYS -> capitalised(top) + spin;
            case SEVEN_DAYS_WIKI -> WikiTable.group(value) + spin;
            case WALLMOUNTED -> support(compass, code.top().opposite()) + (value >= 6 ? " turned" : "");
            case ROBLOX ->
                RotationId.of(value).right() + "," + RotationId.of(value).up();
            case SPACE_ENGINEERS -> EngineersDirection.label(value);
            case GRIDMAP, MAGICAVOXEL ->
                capitalised(top) + " facing " + facing(code, square) + (code.isMirror() ? " mirrored" : "");
        };
    }

    static String facing(Code code, Orientation square) {
        Compass compass = code.system().compass();
        Direction front = square.apply(code.system().front());
        if (!code.isDiagonal()) {
            return compass.nameOf(front);
        }
        Direction next = Moves.cw(compass.up().axis()).toOrientation(compass).apply(front);
        boolean frontFirst = front.axis() == compass.north().axis();
        return compass.nameOf(frontFirst ? front : next) + "-" + compass.nameOf(frontFirst ? next : front);
    }

    private static String support(Compass compass, Direction side) {
        if (side.axis() == compass.up().axis()) {
            return side == compass.up() ? "Ceiling" : "Floor";
        }
        return capitalised(compass.nameOf(side)) + " wall";
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
