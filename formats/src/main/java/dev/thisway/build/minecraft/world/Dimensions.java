package dev.thisway.build.minecraft.world;

import dev.thisway.build.minecraft.blocks.BlockState;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Dimensions' ids, and the other ways in which files and people name them. */
final class Dimensions {
    static final String OVERWORLD = "minecraft:overworld";
    static final String NETHER = "minecraft:the_nether";
    static final String END = "minecraft:the_end";
    /** Stands for any that is not among a world's folders. */
    static final String ELSEWHERE = "";

    static final Set<String> VANILLA = Set.of(OVERWORLD, NETHER, END);

    private Dimensions() {}

    /** Reads a tag, which before 1.16 is a number. One that is absent means the Overworld. */
    static String of(@Nullable Object tag) {
        if (tag instanceof Number number) {
            return numbered(number.intValue());
        }
        return tag instanceof String id ? inFull(id) : OVERWORLD;
    }

    static String numbered(int number) {
        return switch (number) {
            case -1 -> NETHER;
            case 0 -> OVERWORLD;
            case 1 -> END;
            default -> inFull("dim" + number);
        };
    }

    /** Reads what a user types, or what a dimension's folder is called. */
    static String named(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
        return switch (lower) {
            case "nether", "dim-1" -> NETHER;
            case "end", "dim1" -> END;
            default -> inFull(lower);
        };
    }

    private static String inFull(String id) {
        return id.contains(":") ? id : "minecraft:" + id;
    }

    static String shortName(String id) {
        return BlockState.shortId(id);
    }
}
