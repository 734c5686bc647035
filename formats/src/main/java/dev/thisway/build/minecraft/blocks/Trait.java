package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Cause;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a block's properties do not tell about it. The tables {@code blocks.txt} and {@code traits.txt} give them. */
enum Trait {
    /** Its shape is the same every way up. */
    CUBE,
    /** It can stand in for its tipped self, apart from the texture or a pixel of height. */
    TOPPED,
    /** It is lopsided, and has no property to turn that. */
    LOPSIDED,
    /** It bears text or a picture, which is never mirrored. */
    LETTERED,
    /** Its axis can be vertical. */
    PILLAR,
    FALLING,
    /** It works by gravity or by what is above it, whatever its shape does. */
    CIRCUIT,
    /** A wall holds it. */
    HUNG,
    MOUNTED,
    DOOR,
    BED,
    CHEST,
    FENCE,
    LIQUID,
    PLANT,
    /** It is no cube, whichever mod it is from. */
    STANDING,
    /** It can point down but not up. */
    SPOUT,
    /** Its axis lies in a sheet that stands upright. */
    SHEET,
    /** It looks the same turned halfway round on its support. */
    BUTTON,
    /** Only redstone opens it. */
    WIRED,
    /** Its property "up" is a post, and not a side. */
    WALL,
    /** It shows the same texture every way up. */
    PANE,
    /** With no face set, it covers the floor. */
    FIRE,
    /** It is another thing when it hangs. */
    FRUIT,
    COMPARATOR,
    /** It shows its items in slots side by side, which a comparator tells apart. */
    SHELF,
    RAIL,
    /** Where three rails meet at it, a signal switches it. */
    POINTS,
    /** It gives a redstone signal. */
    SOURCE,
    /** Its id has existed only since 1.13. */
    FLATTENED;

    /** Returns why such a block is not exact when it cannot follow a turn. The first trait that has a cause counts. */
    @Nullable
    Cause loss() {
        return switch (this) {
            case TOPPED -> Causes.ARTWORK;
            case CIRCUIT -> Causes.CIRCUITS;
            case HUNG, MOUNTED -> Causes.MOUNTS;
            case DOOR -> Causes.DOORS;
            case BED -> Causes.BEDS;
            case CHEST -> Causes.CHESTS;
            case FENCE -> Causes.FENCES;
            case LIQUID -> Causes.LIQUIDS;
            case PLANT -> Causes.PLANTS;
            case STANDING -> Causes.UPRIGHT;
            default -> null;
        };
    }

    static Trait parse(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }
}
