package dev.thisway.build;

import java.util.List;
import java.util.Optional;

/** Something that a user knows about a build and its file does not say. Most kinds are for one game. */
public interface BuildOption {
    /** Tells whether it changes the move. If not, it is a fact about one game's builds, which other games can ignore. */
    default boolean isPartOfMove() {
        return isMove();
    }

    /** Tells whether it changes a build even where there are no moves, as a change of scale does. */
    default boolean isMove() {
        return false;
    }

    /** Returns the options of one kind, in order. */
    static <T extends BuildOption> List<T> all(List<BuildOption> options, Class<T> kind) {
        return options.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the last option of one kind. */
    static <T extends BuildOption> Optional<T> last(List<BuildOption> options, Class<T> kind) {
        List<T> all = all(options, kind);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
    }
}
