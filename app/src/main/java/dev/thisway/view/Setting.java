package dev.thisway.view;

import dev.thisway.build.BuildOption;
import java.util.List;

/**
 * One of a game's options, with the words that give it on a command line.
 *
 * @param text its value as typed, or the name of its file, or empty if it takes none
 */
public record Setting(String name, String text, BuildOption option) {
    List<String> words() {
        return text.isEmpty() ? List.of("--" + name) : List.of("--" + name, text);
    }
}
