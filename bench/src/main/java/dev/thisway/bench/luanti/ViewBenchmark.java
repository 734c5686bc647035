package dev.thisway.bench.luanti;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The server's side of {@code thisway view}: from the command's start to the first picture, and then one turn. */
public final class ViewBenchmark {
    private static final int RUNS = 5;
    private static final String TURN = "?id=given&move=--cw&move=y";

    private ViewBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createDirectories(Stopwatch.inCheckout("bench/target/luanti"))
                .resolve("viewed.mts");
        System.out.println("size, first picture ms, turn ms");
        for (Size size : List.of(new Size(100, 100, 100), new Size(283, 151, 266))) {
            Town.of(size).turn(Moves.NONE).overwrite(file);
            double first = Double.MAX_VALUE;
            double turn = Double.MAX_VALUE;
            for (int run = 0; run < RUNS; run++) {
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
                    server.destroy();
                }
            }
            System.out.printf(Locale.ROOT, "%s, %.0f, %.0f%n", size, first, turn);
        }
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
