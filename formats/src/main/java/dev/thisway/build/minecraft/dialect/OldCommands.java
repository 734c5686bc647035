package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.commands.OrientedWords;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The commands of Bedrock and of Java Edition before 1.13, whose grammars are not today's. Only their coordinates are
 * turned, by putting them into a command of today. A command with anything else that is oriented stays, and is reported.
 */
public final class OldCommands {

    private static final List<List<String>> ROWS = Bundled.words(OldCommands.class, "commands.txt");

    private static final String COORDINATE = "(?:[~^](?:[-+]?+[\\d.]++)?+|-?+[\\d.]++)";
    private static final String WORD = "(?:@\\w++\\[[^\\]]*+]|[^ ]++)";
    private static final Pattern START = Pattern.compile(" *+/?+(?:minecraft:)?+([a-zA-Z]*+)");

    /** Bedrock's newer form, as far as it only chooses entities. */
    private static final Pattern CHOOSING =
            Pattern.compile("(?: (?:as|at|if entity|unless entity) " + WORD + "){0,16} run ");

    /** A selector's position, box or heading, which before 1.11 needed no names. */
    private static final Pattern PLACED_SELECTOR =
            Pattern.compile("@\\w++\\[ *+-?\\d++ *+[,\\]]|[\\[,] *+(?:d?[xyz]|r[xy]m?) *+=");

    /** Tags and states that hold an orientation, or another command. */
    private static final Pattern ORIENTED = Pattern.compile(
            "(?i)\\b(?:pos|motion|rot|rotation|pose|power|dir|block|tile\\w*+|leash|\\w*(?:direction|facing|axis))\\\\?\"? *+[:=]|command|[~^]");

    /** A key among tags. A text's selector is none: its position is looked for in the whole command. */
    private static final Pattern KEY = Pattern.compile("[{,] *+\"?+(?!selector\\b)(\\w++)\"?+ *+:");

    /** These entities hang or face some way, and would be summoned as before the turn. */
    private static final Pattern POSED = Pattern.compile("(?i)painting|frame|stand|boat|noai|:(?<!minecraft:)");

    private static final int DEEPEST = 8;

    private final StandInTurn dataTurn;
    private final Function<String, Optional<Boolean>> isUnaffected;

    /** @param isUnaffected tells whether the turn leaves a block as it is, or nothing for a word that names no block */
    public OldCommands(StandInTurn dataTurn, Function<String, Optional<Boolean>> isUnaffected) {
        this.dataTurn = dataTurn;
        this.isUnaffected = isUnaffected;
    }

    public String turn(String command) {
        Optional<String> turned = turn(command, 0);
        dataTurn.reportIf(turned.isEmpty(), Causes.COMMANDS);
        return turned.orElse(command);
    }

    private Optional<String> turn(String command, int depth) {
        Matcher start = START.matcher(command);
        if (command.isBlank()) {
            return Optional.of(command);
        } else if (depth > DEEPEST
                || !start.lookingAt()
                || PLACED_SELECTOR.matcher(command).find()) {
            return Optional.empty();
        }
        String name = start.group(1).toLowerCase(Locale.ROOT);
        String rest = command.substring(start.end());
        Matcher choosing = CHOOSING.matcher(rest);
        if (name.equals("execute") && choosing.lookingAt()) {
            return turn(rest.substring(choosing.end()), depth + 1).map((start.group() + choosing.group())::concat);
        }
        for (List<String> row : ROWS) {
            Matcher parts = row.get(0).equals(name) ? partsOf(row).matcher(rest) : null;
            if (parts != null && parts.matches()) {
                return turnParts(row, parts, depth).map(start.group()::concat);
            }
        }
        return isPlain(name, rest) ? Optional.of(command) : Optional.empty();
    }

    private static boolean isPlain(String name, String rest) {
        boolean isListed = ROWS.stream().anyMatch(row -> row.get(0).equals("plain") && row.lastIndexOf(name) > 0);
        boolean goesToEntity = name.matches("tp|teleport") && rest.matches("( [@\\w]\\w*+(\\[[^\\]]*+])?){1,2} *+");
        return (isListed || goesToEntity) && !holdsOrientation(rest);
    }

    private static boolean holdsOrientation(String words) {
        return ORIENTED.matcher(words).find()
                || KEY.matcher(words).results().anyMatch(key -> OrientedWords.contain(key.group(1)));
    }

    /** Matches the words before the coordinates, the coordinates, and the rest. */
    private static Pattern partsOf(List<String> row) {
        int more = Integer.parseInt(row.get(2)) - 1;
        return Pattern.compile("((?: " + WORD + "){" + row.get(1) + "} )(" + COORDINATE + "(?:(?: |(?=[~^]))"
                + COORDINATE + "){" + more + "})((?: .*+)?)");
    }

    private Optional<String> turnParts(List<String> row, Matcher parts, int depth) {
        String rest = parts.group(3);
        Optional<String> coordinates = turnCoordinates(String.join(" ", row.subList(4, row.size())), parts.group(2));
        if (coordinates.isEmpty()
                || (row.get(0).equals("summon")
                        && POSED.matcher(parts.group(1) + rest.replaceAll("(?<=\\w):", ""))
                                .find())) {
            return Optional.empty();
        }
        boolean fits = switch (row.get(3)) {
            case "nothing" -> rest.isBlank();
            case "numbers" -> rest.matches("[ .\\d]*+");
            case "words" -> !holdsOrientation(rest) && !rest.matches(" (-?\\d|facing).*+");
            case "block" -> !holdsOrientation(rest) && namesOnlyUnaffectedBlocks(row.get(0), rest);
            // What it runs counts from the new place, which must be as exact as the old.
            default -> parts.group(2).matches("(~(-?\\d++)? ?){3}");
        };
        Optional<String> after = row.get(3).equals("command") ? turn(rest, depth + 1) : Optional.of(rest);
        return fits ? after.map((parts.group(1) + coordinates.get())::concat) : Optional.empty();
    }

    private boolean namesOnlyUnaffectedBlocks(String command, String rest) {
        String[] words = rest.strip().split("\\{", -1)[0].split("[ \\[\\]]++", 0);
        for (int i = 0; i < words.length; i++) {
            boolean mustBeBlock = words[i].contains(":") || (i == 0 && !command.matches("clone|testforblocks"));
            if (!isUnaffected.apply(words[i]).orElse(!mustBeBlock)) {
                return false;
            }
        }
        return true;
    }

    private Optional<String> turnCoordinates(String modern, String given) {
        String spaced = given.replace("+", "").replaceAll("(?<! |^)(?=[~^])", " ");
        String before = modern.substring(0, modern.indexOf('%'));
        String after = modern.substring(modern.indexOf('%') + 1);
        Outcome<String> trial = dataTurn.turnCommand(before + spaced + after);
        String turned = trial.state();
        if (!trial.causes().isEmpty() || given.contains("^") || !turned.startsWith(before) || !turned.endsWith(after)) {
            return Optional.empty();
        }
        String image = turned.substring(before.length(), turned.length() - after.length());
        return Optional.of(image.equals(spaced) ? given : image);
    }
}
