package dev.thisway.build.spi;

import dev.thisway.build.Animations;
import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Copy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An option that a game takes. Games that take the same option give it the same name and parser, and their own help.
 *
 * @param name what {@link dev.thisway.build.Suggestion}s and the command call it
 * @param label stands for its value in the help, or is empty if it takes none
 * @param reader reads the file or folder that its value names, if it names one
 * @param check throws {@link dev.thisway.build.UsageException} for a value that is not in this game's terms
 */
public record OptionKind<T extends BuildOption>(
        Class<T> type,
        String name,
        String label,
        String help,
        Parser<T> parser,
        @Nullable Reader<T> reader,
        boolean isRepeatable,
        Consumer<T> check) {
    /** Makes an option from what a user typed. */
    public interface Parser<T> {
        T parse(String text) throws IOException;
    }

    /** Makes an option from a file or a folder, which may be on any file system. */
    public interface Reader<T> {
        T read(Path path) throws IOException;
    }

    public static <T extends BuildOption> OptionKind<T> ofFile(
            Class<T> type, String name, String label, Reader<T> reader, String help) {
        return new OptionKind<>(
                type, name, label, help, text -> reader.read(Path.of(text)), reader, false, option -> {});
    }

    public static <T extends BuildOption> OptionKind<T> of(
            Class<T> type, String name, String label, Parser<T> parser, String help) {
        return new OptionKind<>(type, name, label, help, parser, null, false, option -> {});
    }

    public static OptionKind<Assumption> assume(Consumer<Assumption> check, String help) {
        return new OptionKind<>(Assumption.class, "assume", "GLOB=VALUE", help, Assumption::parse, null, true, check);
    }

    public static OptionKind<Copy> copy(String help) {
        return of(Copy.class, "copy", "", nothing -> Copy.ONCE, help);
    }

    public static OptionKind<Animations> animations(String help) {
        return of(Animations.class, "animations", "", nothing -> Animations.ONLY, help);
    }

    public OptionKind<T> repeatable() {
        return new OptionKind<>(type, name, label, help, parser, reader, true, check);
    }

    /** Checks an option of this kind. */
    public void check(BuildOption option) {
        check.accept(type.cast(option));
    }
}
