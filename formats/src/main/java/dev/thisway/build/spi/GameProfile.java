package dev.thisway.build.spi;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.cube.Compass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that the front door, the command and the page know about a game.
 *
 * @param causes every cause that its reports can hold
 */
public record GameProfile(
        String name, Compass compass, List<Format> formats, List<OptionKind<?>> options, List<Cause> causes) {
    /** Returns the endings of its builds' main files. */
    public List<String> endings() {
        List<String> endings = new ArrayList<>();
        for (Format format : formats) {
            endings.addAll(format.endings());
        }
        return endings;
    }

    /** Returns the kind of an option, if this game takes such options. */
    public Optional<OptionKind<?>> kindOf(BuildOption option) {
        for (OptionKind<?> kind : options) {
            if (kind.type().isInstance(option)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return name;
    }
}
