package dev.thisway.code;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.luanti.Facedir;
import dev.thisway.luanti.Wallmounted;
import dev.thisway.roblox.RotationId;
import dev.thisway.sevendays.BlockRotation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each value of each system means. */
final class Tables {
    /** Every system's values fit in seven bits. */
    private static final int VALUES = 128;

    private Tables() {}

    static List<Code> of(CodeSystem system) {
        List<Code> codes = new ArrayList<>();
        for (int value = 0; value < VALUES; value++) {
            Orientation square = squarePart(system, value);
            if (square != null) {
                boolean diagonal = system == CodeSystem.SEVEN_DAYS && new BlockRotation(value).isDiagonal();
                codes.add(new Code(system, value, square, diagonal));
            }
        }
        return List.copyOf(codes);
    }

    private static @Nullable Orientation squarePart(CodeSystem system, int value) {
        return switch (system) {
            case FACEDIR -> value < 24 ? Facedir.of(value).toOrientation() : null;
            case FOUR_DIR -> value < 4 ? Facedir.of(value).toOrientation() : null;
            case WALLMOUNTED -> value < 8 ? Wallmounted.fromParam2(value).toOrientation() : null;
            case SEVEN_DAYS -> value < BlockRotation.COUNT ? new BlockRotation(value).squarePart() : null;
            case SEVEN_DAYS_WIKI -> value < 24 ? WikiTable.orientation(value) : null;
            case ROBLOX -> RotationId.isValid(value) ? RotationId.of(value).toOrientation() : null;
            case GRIDMAP -> value < 24 ? gridMap(value) : null;
            case MAGICAVOXEL -> magicaVoxel(value);
            case SPACE_ENGINEERS -> EngineersDirection.orientation(value);
        };
    }

    /** Six groups of four: a tilt, then quarter turns about the world's z. */
    private static Orientation gridMap(int index) {
        int group = index / 4;
        int spin = index % 4;
        if (group < 4) {
            return Orientation.quarterTurns(Axis.X, group).then(Orientation.quarterTurns(Axis.Z, spin));
        }
        Orientation tilt = Orientation.quarterTurns(Axis.Y, 1);
        return group == 4
                ? tilt.then(Orientation.quarterTurns(Axis.Z, spin))
                : tilt.then(Orientation.quarterTurns(Axis.X, 2)).then(Orientation.quarterTurns(Axis.Z, spin));
    }

    /** Bits 0-1 and 2-3 are the columns of the entries in the first two rows. Bits 4 to 6 make rows negative. */
    private static @Nullable Orientation magicaVoxel(int bits) {
        int first = bits & 3;
        int second = bits >> 2 & 3;
        if (first == 3 || second == 3 || first == second) {
            return null;
        }
        Orientation transposed = Orientation.ofColumns(
                row(first, bits >> 4), row(second, bits >> 5), row(3 - first - second, bits >> 6));
        return transposed.inverse();
    }

    private static Direction row(int column, int signBit) {
        Axis axis = Axis.ofIndex(column);
        return (signBit & 1) == 0 ? axis.positive() : axis.negative();
    }
}
