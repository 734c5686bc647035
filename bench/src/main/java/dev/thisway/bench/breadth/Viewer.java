package dev.thisway.bench.breadth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.bench.Stopwatch;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;

/** Plays the browser's part in {@code thisway view}, up to the drawing. */
final class Viewer {
    private static final String TURN = "?id=given&move=--cw&move=y";

    /** From the command's start to the first picture, and from there to the pictures of one turn. */
    record Millis(double first, double turn) {}

    private Viewer() {}

    static Millis best(int runs, Path file) throws IOException {
        double first = Double.POSITIVE_INFINITY;
        double turn = Double.POSITIVE_INFINITY;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            Process server = new ProcessBuilder(Stopwatch.thisway("view", "--no-open", file.toString()))
                    .redirectError(Redirect.DISCARD)
                    .start();
            try {
                String address = server.inputReader(UTF_8).readLine();
                ask(address, "given", "picture?id=given");
                first = Math.min(first, (System.nanoTime() - start) / 1e6);
                String[] questions = {"turn" + TURN, "picture" + TURN, "picture" + TURN + "&side=after"};
                turn = Math.min(turn, Stopwatch.bestMillis(1, () -> ask(address, questions)));
            } finally {
                server.destroyForcibly().onExit().join();
            }
        }
        return new Millis(first, turn);
    }

    /** Returns the length of the answers. */
    private static long ask(String address, String... questions) throws IOException {
        long bytes = 0;
        for (String question : questions) {
            HttpURLConnection connection = (HttpURLConnection)
                    URI.create(address + "api/" + question).toURL().openConnection();
            connection.setRequestMethod("POST");
            try (InputStream answer = connection.getInputStream()) {
                bytes += answer.readAllBytes().length;
            }
        }
        return bytes;
    }
}
