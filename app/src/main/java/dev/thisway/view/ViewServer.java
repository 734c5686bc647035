package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.thisway.build.LossException;
import dev.thisway.build.UsageException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the page on loopback, under a secret path, since every user of the machine can reach loopback. */
public final class ViewServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int PLAIN_PORT = 80;
    private static final int THREADS = 4;
    private static final int LISTEN_MILLIS = 500;

    private final String secretPath = "/" + UUID.randomUUID() + "/";
    private final HttpServer server;
    private final ExecutorService workers = Executors.newFixedThreadPool(THREADS);
    private final Commands commands;
    private final BuildAnswers builds;
    private final AtomicInteger answering = new AtomicInteger();
    private volatile long lastHeard = System.nanoTime();

    @SuppressWarnings("AddressSelection") // It is an address already, and the one that the page is told.
    private ViewServer(int port, Commands commands, BuildAnswers builds) throws IOException {
        // Otherwise each small answer waits 40 ms for the acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.server = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0);
        this.commands = commands;
        this.builds = builds;
    }

    /**
     * Reads the build, if there is one, and starts serving.
     *
     * @param port 0 for any that is free
     */
    public static ViewServer start(Optional<Path> file, int port, Commands commands) throws IOException {
        ViewServer view = new ViewServer(port, commands, new BuildAnswers(file, commands));
        view.server.createContext("/", view::handle);
        view.server.setExecutor(view.workers);
        view.server.start();
        return view;
    }

    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + secretPath);
    }

    /** Waits until no page has been heard from for a time. An open page calls every few seconds. */
    public void awaitSilence(Duration time) throws InterruptedException {
        while (answering.get() > 0 || System.nanoTime() - lastHeard < time.toNanos()) {
            Thread.sleep(LISTEN_MILLIS);
        }
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            replyTo(exchange).sendTo(exchange);
        }
    }

    private Reply replyTo(HttpExchange exchange) {
        URI uri = exchange.getRequestURI();
        if (!isFromPage(exchange.getRequestHeaders()) || !hasSecret(uri.getPath())) {
            return Reply.error(403, "open the whole address that \"thisway view\" printed; it is new at every start");
        }
        String path = uri.getPath().substring(secretPath.length() - 1);
        answering.incrementAndGet();
        try {
            // Questions are posted, since only then does a browser always say where they come from.
            return switch (exchange.getRequestMethod()) {
                case "GET", "HEAD" -> Page.file(path);
                case "POST" -> answer(path, Request.parse(uri.getRawQuery(), exchange.getRequestBody()));
                default -> Reply.error(405, "expected GET or POST").with("Allow", "GET, HEAD, POST");
            };
        } catch (LossException e) {
            return Reply.error(409, String.valueOf(e.getMessage()));
        } catch (UsageException e) {
            return Reply.error(400, commands.explain(e));
        } catch (IllegalArgumentException e) {
            return Reply.error(400, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return Reply.error(400, commands.explain(e));
        } catch (RuntimeException | OutOfMemoryError e) {
            return Reply.error(500, commands.explain(e));
        } finally {
            lastHeard = System.nanoTime();
            answering.decrementAndGet();
        }
    }

    /** The time that it takes does not tell how much of a guess was right. */
    private boolean hasSecret(String path) {
        byte[] secret = secretPath.getBytes(UTF_8);
        return MessageDigest.isEqual(secret, Arrays.copyOf(path.getBytes(UTF_8), secret.length));
    }

    /** A foreign host is another site's name pointed at loopback. A foreign origin is another site's page. */
    private boolean isFromPage(Headers headers) {
        int port = server.getAddress().getPort();
        String suffix = port == PLAIN_PORT ? "" : ":" + port;
        String host = String.join(",", headers.getOrDefault("Host", List.of())).toLowerCase(Locale.ROOT);
        return List.of(LOOPBACK + suffix, "localhost" + suffix).contains(host)
                && headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + host)::equals);
    }

    private Reply answer(String path, Request request) throws IOException {
        return switch (path) {
            case "/api/given" -> json(builds.given());
            case "/api/open" -> json(builds.open(request));
            case "/api/alive" -> json(true);
            case "/api/build" -> json(builds.describe(request));
            case "/api/option" -> json(builds.setOption(request));
            case "/api/turn" -> json(builds.turn(request));
            case "/api/picture" -> builds.picture(request);
            case "/api/model" -> builds.model(request);
            case "/api/download" -> builds.download(request);
            case "/api/systems" -> json(CodeAnswers.systems());
            case "/api/codes" -> json(CodeAnswers.chart(request));
            case "/api/engines" -> json(EngineAnswer.all());
            case "/api/convert" -> json(ConvertAnswers.convert(request));
            default -> Reply.error(404, "there is no such question");
        };
    }

    private Reply json(Object value) throws IOException {
        return Reply.json(commands.toJson(value));
    }

    @Override
    public void close() {
        server.stop(0);
        workers.shutdownNow();
    }
}
