package dev.thisway.build.look;

import java.util.List;

/**
 * How a block is painted.
 *
 * @param rgb as 0xRRGGBB
 * @param isClear whether one sees through it
 */
public record Colour(int rgb, boolean isClear) {
    private static final int HEX = 16;
    private static final int GREY = 0x747474;
    private static final int TINTS = 0x3F3F3F;

    private static final NameRules<Colour> BY_WORD = new NameRules<>(Colour.class, "colours.txt", Colour::parse);

    /** Guesses from the words in a name. A name without a known word gets a muted colour of its own. */
    public static Colour fromName(String name) {
        String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[^A-Za-z]+", " ");
        int scattered = (name.hashCode() * 0x9E3779B1) >>> Byte.SIZE;
        return BY_WORD.find(words).orElse(new Colour(GREY + (scattered & TINTS), false));
    }

    private static Colour parse(List<String> words) {
        return new Colour(Integer.parseInt(words.get(0), HEX), words.contains("clear"));
    }
}
