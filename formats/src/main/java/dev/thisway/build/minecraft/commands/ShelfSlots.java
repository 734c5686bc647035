package dev.thisway.build.minecraft.commands;

import java.util.List;
import java.util.regex.Pattern;

/** A mirror exchanges the slots of a shelf, so a command that names one of them in a block might take another. */
final class ShelfSlots {
    private static final Pattern SLOT =
            Pattern.compile("\\bcontainer\\.[0-5]\\b|\\bSlot\\W+[0-5]b?\\b|\\bItems\\[-?\\d");

    private ShelfSlots() {}

    static boolean mayBeMeantIn(List<Argument> arguments) {
        return arguments.stream().anyMatch(ShelfSlots::namesBlock)
                && arguments.stream().anyMatch(ShelfSlots::namesSlot);
    }

    private static boolean namesBlock(Argument argument) {
        return argument.type() == ArgumentType.LITERAL && argument.text().equals("block");
    }

    /** The tags that a block is set or tested with are mirrored. */
    private static boolean namesSlot(Argument argument) {
        return switch (argument.type()) {
            case WORD, REST, PATH, TAGS -> SLOT.matcher(argument.text()).find();
            default -> false;
        };
    }
}
