package dev.thisway.build.minecraft.commands;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.blocks.Landmarks;
import dev.thisway.build.minecraft.blocks.Resaved;
import dev.thisway.build.minecraft.blocks.TemplateTurn;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns a command as a whole, or leaves it and reports it. Whatever is not turned in it keeps its spelling. */
public final class CommandTurner {
    /** These act where the command stands, unless they are given a position. */
    private static final Set<String> ACT_IN_PLACE =
            Set.of("summon", "particle", "playsound", "spawnpoint", "setworldspawn", "place");

    /** These set something on its feet, which a tipped position does not tell. */
    private static final Set<String> NEED_GROUND =
            Set.of("summon", "tp", "teleport", "spawnpoint", "setworldspawn", "place", "spreadplayers", "over");

    /** These particles take a colour or a size in the place of a motion. */
    private static final Set<String> WITHOUT_MOTION =
            Set.of("note", "entity_effect", "ambient_entity_effect", "explosion", "sonic_boom", "sweep_attack");

    /** These take the block where the command stands, unless they are given one. */
    private static final Set<String> TAKE_CELL = Set.of("spawnpoint", "setworldspawn", "place");

    /** The game puts these in the block that their point lies in. */
    private static final Set<String> BOUND_TO_CELL = Set.of(
            "item_frame", "glow_item_frame", "painting", "leash_knot", "shulker", "falling_block", "lightning_bolt");

    private static final Pattern TESTS_PLACE =
            Pattern.compile("location|state|reference|distance|movement|stepping_on");

    private static final String HERE = "~ ~ ~";

    private final List<Argument> arguments;
    private final CommandHost host;
    private final WorldTurn turn;
    private final Heading heading;
    private final Standpoint standpoint;
    private final DataArguments data;
    private final boolean forBoxes;
    private final int dataVersion;

    /** Where the arguments of the command after the last {@code run} begin. */
    private int first;

    private CommandTurner(List<Argument> arguments, Standpoint start, CommandHost host, boolean forBoxes) {
        this.arguments = arguments;
        this.turn = host.states().turn();
        this.heading = start.heading();
        this.standpoint = start;
        this.host = host;
        this.data = new DataArguments(host);
        this.forBoxes = forBoxes;
        this.dataVersion = host.states().dataVersion();
    }

    public static Outcome<String> turn(String command, Runner runner, CommandHost host) {
        if (command.isBlank() || host.states().turn().isIdentity()) {
            return Outcome.exact(command);
        }
        return turn(command, new Standpoint(host, runner), host);
    }

    static Outcome<String> turn(String command, Standpoint start, CommandHost host) {
        host.states().resaved().addNamedIn(command);
        if (command.contains("falling_block")) {
            host.states().idlePoints().noteAnyPlaced();
        }
        try {
            List<Argument> arguments = CommandTree.parse(command);
            NotUnderstood.unless(!Resaved.switchesMode(command));
            start.mayRunAsStandIf(StandsHands.maySelectOneIn(arguments));
            NotUnderstood.unless(
                    !host.states().turn().swapsHands() || !StandsHands.mayBeMeantIn(arguments, start.mayRunAsStand()));
            NotUnderstood.unless(
                    !ShelfSlots.mayBeMeantIn(arguments) || !host.states().mayMoveShelfSlots());
            NotUnderstood.unless(!host.states().exchangesChestHalves() || !ChestContents.mayBeMeantIn(arguments));
            NotUnderstood.unless(!host.states().turn().swapsHands() || !ChestContents.areGivenIn(arguments));
            boolean forBoxes = arguments.stream().anyMatch(Selectors::hasRelativeBox);
            return new CommandTurner(arguments, start, host, forBoxes).rewrite(command);
        } catch (NotUnderstood | MalformedException | ArithmeticException e) {
            return Outcome.exact(command).with(Causes.COMMANDS);
        }
    }

    private Outcome<String> rewrite(String command) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < arguments.size(); i++) {
            text.append(command, copied, arguments.get(i).start()).append(turnArgument(i));
            copied = arguments.get(i).end();
        }
        text.append(leftOut()).append(command, copied, command.length());
        return new Outcome<>(text.toString(), data.causes.stream().distinct().toList());
    }

    private String turnArgument(int index) {
        String text = textAt(index);
        return switch (arguments.get(index).type()) {
            case LITERAL -> turnLiteral(index);
            case CELL, END -> Coordinate.join(standpoint.turnCell(Coordinate.parseAll(text)));
            case CORNER -> Coordinate.join(standpoint.turnCell(cornerThatBecomesLowest(index)));
            case POINT -> turnPoint(index);
            case AIM -> turnAim(text);
            case COLUMN, SPOT -> turnOnGround(arguments.get(index));
            case SPREAD -> turnSpread(index);
            case ANGLES, YAW -> turnAngles(text);
            case AXES -> standpoint.align(text);
            case TARGET -> turnTarget(index);
            case STATE -> data.turnBlock(text);
            case PATTERN -> data.turnPattern(text);
            case ENTITY_TAGS -> data.turnEntity(textAt(index - 2), text);
            case ITEM -> data.turnItem(text);
            case TEXT -> data.turnText(text);
            case TAGS -> follows(index - 1, "merge", "entity") ? data.turnMerged(text) : unoriented(text);
            case PATH -> unoriented(text);
            case PARTICLE -> withoutTarget(text);
            case MESSAGE -> turnMessage(text);
            case TURN -> template().rotationInCommand();
            case MIRROR -> template().mirrorInCommand();
            case FUNCTION -> checkFunction(index);
            case WORD, REST -> withoutDefinition(text);
            case ENTITY, NUMBER -> text;
        };
    }

    private String textAt(int index) {
        return index >= 0 && index < arguments.size() ? arguments.get(index).text() : "";
    }

    private boolean follows(int index, String... literals) {
        for (int i = 0; i < literals.length; i++) {
            int at = index - literals.length + i;
            if (!textAt(at).equals(literals[i]) || arguments.get(at).type() != ArgumentType.LITERAL) {
                return false;
            }
        }
        return true;
    }

    private String turnLiteral(int index) {
        String word = textAt(index);
        first = word.equals("run") ? index + 1 : first;
        // What a predicate tests, and how a structure, feature or game test is laid out, is decided elsewhere.
        NotUnderstood.unless((!word.equals("predicate") || host.states().isPlainPredicate(textAt(index + 1)))
                && !word.equals("placefeature")
                && !(word.equals("test") && index == first)
                && !(follows(index, "place") && !word.equals("template")));
        NotUnderstood.unless(turn.isUpright() || !NEED_GROUND.contains(word));
        if (word.equals("clone") || word.equals("template")) {
            host.states().idlePoints().noteAnyPlaced();
        }
        if (word.equals("over")) {
            NotUnderstood.unless(!forBoxes);
            requireSameCell();
        } else if (word.equals("facing")) {
            standpoint.requireExact();
        } else if (entersDimension(index)) {
            standpoint.enterDimension();
        } else if (word.equals("summon") && index != first) {
            standpoint.requireExact();
            NotUnderstood.unless(data.turnEntity(textAt(index + 1), "{}").equals("{}"));
            NotUnderstood.unless(placeOfSummoned(textAt(index + 1)).equals(HERE));
        }
        return word;
    }

    /** A command that stands on an edge may stand in another block after the turn. */
    private void requireSameCell() {
        NotUnderstood.unless(
                Coordinate.join(standpoint.turnCell(Coordinate.parseAll(HERE))).equals(HERE));
    }

    private boolean entersDimension(int index) {
        String word = textAt(index);
        return (word.equals("in") && textAt(first).endsWith("execute"))
                || ((word.equals("from") || word.equals("to")) && textAt(first).endsWith("clone"));
    }

    private String checkFunction(int index) {
        String name = textAt(index);
        data.causes.addAll(
                textAt(first).endsWith("schedule")
                        ? FunctionStart.judgeScheduled(name, host)
                        : FunctionStart.judge(name, standpoint, host));
        return name;
    }

    private String turnTarget(int index) {
        String turned = Selectors.turn(textAt(index), standpoint, turn);
        if (follows(index, "at") || follows(index, "positioned", "as")) {
            standpoint.moveToEntity();
        }
        if (follows(index, "at")) {
            standpoint.leaveDimension();
        } else if (follows(index, "facing", "entity")) {
            heading.face(true);
            reportYawIfVertical();
        }
        heading.followIf(follows(index, "at") || follows(index, "rotated", "as"));
        return turned;
    }

    private String turnPoint(int index) {
        List<Coordinate> point = Coordinate.parseAll(textAt(index));
        if (follows(index, "positioned")) {
            return Coordinate.join(standpoint.moveTo(point, forBoxes));
        }
        return Coordinate.join(mayPlaceLandmark(index) ? standpoint.turnLandmark(point) : standpoint.turnPoint(point));
    }

    /** Only three selectors are sure to mean players. */
    private boolean mayPlaceLandmark(int point) {
        String name = textAt(first);
        String subject = textAt(point - 1);
        return name.endsWith("summon")
                ? needsItsCell(subject)
                : (name.endsWith("tp") || name.endsWith("teleport"))
                        && !(subject.startsWith("@p") || subject.startsWith("@a") || subject.startsWith("@r"));
    }

    private static boolean needsItsCell(String id) {
        return Landmarks.include(id) || BOUND_TO_CELL.contains(BlockState.shortId(id));
    }

    private String turnAim(String text) {
        List<Coordinate> point = Coordinate.parseAll(text);
        String turned = Coordinate.join(standpoint.turnPoint(point));
        boolean isRelative = point.stream().noneMatch(Coordinate::isAbsolute);
        heading.face(heading.mayBeOverhead(point));
        if (isRelative) {
            reportYawIfVertical();
        }
        return turned;
    }

    /** An entity that is made to look straight up gets the game's yaw. */
    private void reportYawIfVertical() {
        if (heading.mayBeVertical() && !textAt(first).endsWith("execute")) {
            data.causes.add(Causes.SPIN);
        }
    }

    /** Returns where to summon an entity that the old command gives no position. */
    private String placeOfSummoned(String id) {
        return needsItsCell(id) ? Coordinate.join(standpoint.turnLandmark(Coordinate.parseAll(HERE))) : HERE;
    }

    private String turnAngles(String text) {
        NotUnderstood.unless(!standpoint.isElsewhere());
        String turned = heading.turnAngles(text);
        heading.followIf(true);
        return turned;
    }

    private String turnOnGround(Argument place) {
        NotUnderstood.unless(turn.isUpright());
        List<Coordinate> given = new ArrayList<>(Coordinate.parseAll(place.text()));
        given.add(Axis.Y.index(), Coordinate.HERE);
        List<Coordinate> image =
                place.type() == ArgumentType.COLUMN ? standpoint.turnCell(given) : standpoint.turnPoint(given);
        return Coordinate.join(List.of(image.get(Axis.X.index()), image.get(Axis.Z.index())));
    }

    /** A copy is placed by its lowest corner, and on a reversed axis the highest corner becomes that. */
    private List<Coordinate> cornerThatBecomesLowest(int index) {
        int end = arguments.get(index - 1).type() == ArgumentType.END ? index - 1 : index - 3;
        List<Coordinate> from = Coordinate.parseAll(textAt(end - 1));
        List<Coordinate> to = Coordinate.parseAll(textAt(end));
        List<Coordinate> corner = new ArrayList<>(Coordinate.parseAll(textAt(index)));
        for (Axis axis : Axis.values()) {
            int i = axis.index();
            NotUnderstood.unless(!corner.get(i).isLocal() && !from.get(i).isLocal());
            if (standpoint.reverses(axis)) {
                NotUnderstood.unless(from.get(i).prefix().equals(to.get(i).prefix()));
                corner.set(
                        i,
                        corner.get(i)
                                .plus(to.get(i)
                                        .value()
                                        .subtract(from.get(i).value())
                                        .abs()
                                        .intValueExact()));
            }
        }
        return corner;
    }

    /**
     * With a count of zero the numbers are one particle's motion, or for a few particles their colour or size. Builders
     * aim a particle with a relative or local step so long that the place it counts from does not matter.
     */
    private String turnSpread(int index) {
        List<Coordinate> given = Coordinate.parseAll(textAt(index));
        boolean isMotion = Coordinate.parse(textAt(index + 2)).value().signum() == 0;
        if (isMotion && WITHOUT_MOTION.contains(BlockState.shortId(textAt(index - 2)))) {
            return textAt(index);
        } else if (given.stream().anyMatch(Coordinate::isLocal)) {
            return Coordinate.join(standpoint.turnExactPoint(given));
        }
        List<Coordinate> image = Standpoint.permuted(given, turn.orientation());
        for (Axis axis : Axis.values()) {
            if (!isMotion) {
                image.set(standpoint.imageOf(axis).axis().index(), given.get(axis.index()));
            }
        }
        return Coordinate.join(image);
    }

    private String turnMessage(String text) {
        StringBuilder turned = new StringBuilder();
        int copied = 0;
        for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', Math.max(at + 1, copied))) {
            if (text.startsWith("[", at + 2)) {
                int end = Tokens.next(text, at + 3, ']') + 1;
                NotUnderstood.unless(end <= text.length());
                turned.append(text, copied, at).append(Selectors.turn(text.substring(at, end), standpoint, turn));
                copied = end;
            }
        }
        return turned.append(text, copied, text.length()).toString();
    }

    /** Two particles fly to a place in the world. */
    private static String withoutTarget(String particle) {
        NotUnderstood.unless(!particle.matches("(minecraft:)?(vibration|trail)\\b.*"));
        return particle;
    }

    /** From 1.20.5 a loot table or an item's modifier can be spelled out, with tests of places in it. */
    private String withoutDefinition(String text) {
        boolean takesOne = textAt(first).equals("loot") || textAt(first).equals("item");
        NotUnderstood.unless(!takesOne
                || !(text.contains("{")
                        && (OrientedWords.occurIn(text)
                                || TESTS_PLACE.matcher(text).find())));
        return text;
    }

    private static String unoriented(String text) {
        NotUnderstood.unless(!OrientedWords.occurIn(text));
        return text;
    }

    /** Returns how {@code place template} must lay its structure after the turn. */
    private TemplateTurn template() {
        return TemplateTurn.of(textAt(first + 4), textAt(first + 5)).then(turn.orientation());
    }

    /** Returns the last arguments, if the old command leaves them out and their defaults would not be the image. */
    private String leftOut() {
        String name = textAt(first);
        int count = arguments.size() - first;
        boolean isPlaced = arguments.subList(first, arguments.size()).stream()
                .anyMatch(given -> given.type() == ArgumentType.POINT || given.type() == ArgumentType.CELL);
        if (!isPlaced && ACT_IN_PLACE.contains(name)) {
            standpoint.requireExact();
        }
        if (!isPlaced && TAKE_CELL.contains(name)) {
            requireSameCell();
        }
        String place = isPlaced ? "" : " " + HERE;
        if (name.equals("summon") && count < 4) {
            String tags = data.turnEntity(textAt(first + 1), "{}");
            String point = isPlaced ? "" : " " + placeOfSummoned(textAt(first + 1));
            return tags.equals("{}") ? (point.equals(place) ? "" : point) : point + " " + tags;
        } else if (follows(first + 2, "place", "template") && count < 6) {
            TemplateTurn laid = template();
            String mirror = laid.orientation().isMirror() ? " " + laid.mirrorInCommand() : "";
            return count == 5 ? mirror : place + " " + laid.rotationInCommand() + mirror;
        } else if (name.equals("spawnpoint") && count < 4) {
            return spawnAngles((count == 1 ? " @s" : "") + place);
        } else if (name.equals("setworldspawn") && count < 3) {
            return spawnAngles(place);
        }
        return "";
    }

    /** With no angle a player spawns looking south. Before 1.16.2 none can be given, and from 1.21.9 it takes two. */
    private String spawnAngles(String argumentsBefore) {
        String yaw = heading.turnAngles("0");
        if (yaw.equals("0")) {
            return "";
        }
        NotUnderstood.unless(dataVersion > 0);
        if (dataVersion < GameVersions.V1_16_2) {
            data.causes.add(Causes.SPIN);
            return "";
        }
        return argumentsBefore + " " + yaw + (dataVersion < GameVersions.V1_21_9 ? "" : " 0");
    }
}
