package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What one run of the command gave. */
record Run(int exit, String out, String err) {
    /** Runs the words of a line, followed by arguments that may have spaces. */
    static Run of(String line, String... more) {
        List<String> args = new ArrayList<>(line.isEmpty() ? List.of() : List.of(line.split(" +", -1)));
        args.addAll(List.of(more));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(new PrintWriter(out), new PrintWriter(err), args.toArray(String[]::new));
        return new Run(
                exit, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }

    /** Runs these arguments as they are. A path or a number is taken as its text. */
    static Run with(Object... args) {
        return of("", Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    }

    static Run piping(String input, String line) {
        InputStream original = System.in;
        try {
            System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
            return of(line);
        } finally {
            System.setIn(original);
        }
    }

    /** Returns the output of a run that must have succeeded. */
    String answer() {
        assertThat(exit).as(err).isZero();
        return out.strip();
    }

    Map<String, Object> json() {
        try {
            return JSON.std.mapFrom(answer());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the numbers under a key of the JSON, in the order printed. */
    double[] numbers(String key) {
        return flatten(json().get(key));
    }

    static double[] flatten(Object value) {
        if (value instanceof Number number) {
            return new double[] {number.doubleValue()};
        }
        return (value instanceof Map<?, ?> map ? map.values() : (List<?>) value)
                .stream().flatMapToDouble(item -> Arrays.stream(flatten(item))).toArray();
    }

    void assertFails(int code, String message) {
        assertThat(err).contains(message);
        assertThat(exit).as(err).isEqualTo(code);
        assertThat(out).isEmpty();
    }
}
