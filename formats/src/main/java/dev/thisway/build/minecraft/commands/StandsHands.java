package dev.thisway.build.minecraft.commands;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A mirror exchanges what an armour stand's hands hold, so a command that names one of them would take the other. It also
 * changes the main hand of other statues.
 */
final class StandsHands {
    private static final Pattern HAND = Pattern.compile("^weapon\\b(?!\\.\\*)|\\b(HandItems|mainhand|offhand)\\b");
    private static final Pattern MAIN_HAND = Pattern.compile("\\b(LeftHanded|main_hand)\\b");
    private static final Pattern OTHER_TYPE = Pattern.compile("\\btype *= *(?!(minecraft:)?armor_stand)[a-z]");

    private static final Pattern UUID = Pattern.compile("\\p{XDigit}++(?:-\\p{XDigit}++){4}");

    /** Where {@code execute on} may lead to a stand. */
    private static final Set<String> RELATIVES = Set.of("vehicle", "passengers", "origin", "leasher");

    private StandsHands() {}

    static boolean mayBeMeantIn(List<Argument> arguments, boolean mayHaveStand) {
        return arguments.stream().anyMatch(argument -> names(MAIN_HAND, argument))
                || (mayHaveStand && arguments.stream().anyMatch(argument -> names(HAND, argument)));
    }

    static boolean maySelectOneIn(List<Argument> arguments) {
        return arguments.stream().anyMatch(StandsHands::maySelectOne);
    }

    private static boolean maySelectOne(Argument argument) {
        String text = argument.text();
        return switch (argument.type()) {
            case LITERAL -> RELATIVES.contains(text);
            case TARGET ->
                (text.startsWith("@e") || text.startsWith("@n"))
                        ? !OTHER_TYPE.matcher(text).find()
                        : UUID.matcher(text).matches();
            default -> false;
        };
    }

    /** The tags that a stand is summoned with are mirrored. */
    private static boolean names(Pattern hand, Argument argument) {
        return switch (argument.type()) {
            case WORD, REST, PATH, TAGS, TARGET -> hand.matcher(argument.text()).find();
            default -> false;
        };
    }
}
