package dev.thisway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A parser to fuzz, with sound inputs to start from.
 *
 * @param name as {@code testing/fuzz} takes it
 */
public record FuzzTarget(String name, Seeds seeds, Parser parser) {
    @FunctionalInterface
    public interface Seeds {
        List<byte[]> make(Path scratch) throws IOException;
    }

    @FunctionalInterface
    public interface Parser {
        /** Returns whether the input was read, or refused with the product's own error. Anything thrown is a fault. */
        boolean reads(byte[] input, Path scratch) throws IOException;
    }

    /** Returns seeds that are text. */
    public static Seeds texts(String... texts) {
        return scratch -> Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
    }

    /** Wraps a parser whose own error is an {@link IllegalArgumentException}. One from the JDK is still a fault. */
    public static Parser refusingArguments(Parser parser) {
        return (input, scratch) -> {
            try {
                return parser.reads(input, scratch);
            } catch (IllegalArgumentException e) {
                if (!e.getStackTrace()[0].getClassName().startsWith("dev.thisway.")) {
                    throw e;
                }
                return false;
            }
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
