package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A running {@code thisway view}. */
record Served(Thread thread, URI address) implements AutoCloseable {
    static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static Served start(String... more) {
        String[] args =
                Stream.concat(Stream.of("view", "--no-open"), Stream.of(more)).toArray(String[]::new);
        CompletableFuture<String> firstLine = new CompletableFuture<>();
        StringWriter err = new StringWriter();
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                toString().lines().findFirst().ifPresent(firstLine::complete);
            }
        };
        Thread thread = new Thread(() -> {
            Main.run(new PrintWriter(out), new PrintWriter(err), args);
            firstLine.completeExceptionally(new AssertionError(err));
        });
        thread.start();
        return new Served(thread, URI.create(firstLine.join()));
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    HttpResponse<byte[]> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), BodyHandlers.ofByteArray()).join();
    }

    HttpResponse<byte[]> post(String question, byte[]... body) {
        return send(HttpRequest.newBuilder(address.resolve("api/" + question))
                .POST(BodyPublishers.ofByteArrays(List.of(body))));
    }

    /** Returns the body of an answer that must have succeeded. */
    byte[] bytes(String question, byte[]... body) {
        HttpResponse<byte[]> response = post(question, body);
        assertThat(response.statusCode())
                .as(() -> question + ": " + new String(response.body(), UTF_8))
                .isEqualTo(200);
        return response.body();
    }

    Map<String, Object> json(String question, byte[]... body) throws IOException {
        return JSON.std.mapFrom(bytes(question, body));
    }

    /** Drops files, and returns the build's id. */
    String open(List<Path> files) throws IOException {
        List<String> values = new ArrayList<>();
        List<byte[]> contents = new ArrayList<>();
        for (Path file : files) {
            values.add("name=" + encode(file.getFileName().toString()) + "&size=" + Files.size(file));
            contents.add(Files.readAllBytes(file));
        }
        return (String) json("open?" + String.join("&", values), contents.toArray(byte[][]::new))
                .get("id");
    }

    void assertRefuses(int status, String message, String question, byte[]... body) {
        HttpResponse<byte[]> response = post(question, body);
        assertThat(new String(response.body(), UTF_8)).contains(message);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
