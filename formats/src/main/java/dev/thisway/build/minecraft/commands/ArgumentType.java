package dev.thisway.build.minecraft.commands;

import java.util.Locale;

/** What the command tree can expect, as far as a turn must tell them apart. */
enum ArgumentType {
    LITERAL(0),
    WORD(0),
    NUMBER(1),
    /** Words to the end, none of which is oriented. */
    REST(0),
    MESSAGE(0),
    CELL(3),
    /** The other corner of the box that the last cell began. */
    END(3),
    /** The lowest corner of a copy of that box. */
    CORNER(3),
    POINT(3),
    /** A point to look at. */
    AIM(3),
    /** How far particles scatter, or how a single one moves. */
    SPREAD(3),
    COLUMN(2),
    SPOT(2),
    ANGLES(2),
    YAW(1),
    AXES(0),
    STATE(0),
    /** A block state in which the properties that are left out may be anything. */
    PATTERN(0),
    TARGET(0),
    ENTITY(0),
    ENTITY_TAGS(0),
    TAGS(0),
    PATH(0),
    ITEM(0),
    TEXT(0),
    PARTICLE(0),
    FUNCTION(0),
    TURN(0),
    MIRROR(0);

    /** How many coordinates it has. */
    final int numbers;

    ArgumentType(int numbers) {
        this.numbers = numbers;
    }

    /** Reads a word of the tree, such as {@code <cell>} or {@code run}. */
    static ArgumentType of(String word) {
        return word.length() > 2 && word.startsWith("<") && word.endsWith(">")
                ? valueOf(word.substring(1, word.length() - 1).toUpperCase(Locale.ROOT))
                : LITERAL;
    }
}
