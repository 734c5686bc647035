package dev.thisway.build.minecraft.entities;

import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Turn;
import dev.thisway.build.minecraft.nbt.Compound;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The commands of command blocks and their minecarts. They are never changed, but reported if a turn bears on them. */
final class Commands {
    /** A selector's position or rotation, or a direction in a block state. */
    private static final Pattern ORIENTED_ARGUMENT =
            Pattern.compile("[\\[,] ?(d?[xyz]|[xy]_rotation|facing|axis|rotation) ?=");

    private static final Pattern COORDINATE = Pattern.compile("[~^]|[~^]?-?(\\d++\\.?+\\d*+|\\.\\d++)");

    private Commands() {}

    /** Returns the data as it is. */
    static Compound check(Compound data, Turn turn, Review review) {
        String command = data.text("Command");
        if (!command.isEmpty() && (ORIENTED_ARGUMENT.matcher(command).find() || hasMovedPosition(command, turn))) {
            review.report(Causes.COMMANDS);
        }
        return data;
    }

    private static boolean hasMovedPosition(String command, Turn turn) {
        List<String> run = new ArrayList<>();
        for (String word : command.split(" ", -1)) {
            if (COORDINATE.matcher(word).matches()) {
                run.add(word);
            } else {
                run.clear();
            }
            if (run.size() == 3) {
                if (moves(run, turn)) {
                    return true;
                }
                run.clear();
            }
        }
        return false;
    }

    /** An offset such as {@code ~ ~1 ~} can be its own image. */
    private static boolean moves(List<String> position, Turn turn) {
        if (!position.stream().allMatch(word -> word.startsWith("~"))) {
            return true;
        }
        double[] xyz = position.stream()
                .mapToDouble(word -> word.length() == 1 ? 0 : Double.parseDouble(word.substring(1)))
                .toArray();
        Vec3 offset = new Vec3(xyz[0], xyz[1], xyz[2]);
        return !turn.apply(offset).isCloseTo(offset, 0);
    }
}
