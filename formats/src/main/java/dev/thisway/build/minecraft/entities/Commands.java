package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The commands of command blocks, their minecarts and signs. They are reported if a turn bears on them, not changed. */
final class Commands {
    /** A selector's position or rotation, a direction in a block state, or an entity's place in its data. */
    private static final Pattern ORIENTED_ARGUMENT = Pattern.compile(
            "[\\[,] ?(d?[xyz]|[xy]_rotation|facing|axis|rotation|orientation|shape|hinge|north|east|south|west) ?="
                    + "|[{,] ?\"?(Pos|Motion|Rotation|[Ff]acing|transformation)\"? ?:");

    /** Commands with two coordinates: a yaw and a pitch, or a column's x and z. */
    private static final Pattern WITH_PAIR = Pattern.compile(
            "(^|[ /:])(rotated|rotate [^ ]++|spreadplayers|forceload [a-z]++|worldborder center) (?!~ ~( |$))[-~.\\d]"
                    + "|(^|[ /:])(tp|teleport|spawnpoint|setworldspawn) (.{0,200} )?~0? ~[^ ]*+ ~0? (?!~( ~)?$)[-~.\\d]");

    /** What a click on a sign runs, in the JSON that holds its text before 1.21.5. */
    private static final Pattern CLICKED = Pattern.compile("\"(?:value|command)\" ?: ?\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    private static final Pattern COORDINATE = Pattern.compile("[~^]|[~^]?-?(\\d++\\.?+\\d*+|\\.\\d++)");

    private Commands() {}

    /** Returns the data as it is. */
    static Compound check(Compound data, WorldTurn turn, DataTurn review) {
        check(data.text("Command"), turn, review);
        return data;
    }

    /** Returns a sign's data as it is. */
    static Compound checkSign(Compound data, WorldTurn turn, DataTurn review) {
        checkClicks(data, turn, review);
        return data;
    }

    private static void checkClicks(Object tag, WorldTurn turn, DataTurn review) {
        if (tag instanceof Compound compound) {
            if (compound.text("action").equals("run_command")) {
                check(compound.text("command"), turn, review);
            }
            compound.toMap().values().forEach(child -> checkClicks(child, turn, review));
        } else if (tag instanceof TagList list) {
            list.items().forEach(item -> checkClicks(item, turn, review));
        } else if (tag instanceof String json && json.contains("run_command")) {
            CLICKED.matcher(json).results().forEach(click -> check(click.group(1), turn, review));
        }
    }

    private static void check(String command, WorldTurn turn, DataTurn review) {
        if (!command.isEmpty()
                && (hasMovedPosition(command, turn)
                        || ORIENTED_ARGUMENT.matcher(command).find()
                        || WITH_PAIR.matcher(command).find())) {
            review.report(Causes.COMMANDS);
        }
    }

    private static boolean hasMovedPosition(String command, WorldTurn turn) {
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
    private static boolean moves(List<String> position, WorldTurn turn) {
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
