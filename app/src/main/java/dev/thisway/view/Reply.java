package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** What the server sends back. */
@SuppressWarnings("ArrayRecordComponent") // It is only ever sent.
record Reply(int status, Map<String, String> headers, byte[] body) {
    static final String BYTES = "application/octet-stream";

    static Reply of(String type, byte[] body) {
        return new Reply(200, Map.of("Content-Type", type), body);
    }

    static Reply json(String json) {
        return of("application/json", json.getBytes(UTF_8));
    }

    static Reply error(int status, String message) {
        return new Reply(status, Map.of("Content-Type", "text/plain; charset=utf-8"), message.getBytes(UTF_8));
    }

    Reply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body);
    }

    void sendTo(HttpExchange exchange) throws IOException {
        headers.forEach(exchange.getResponseHeaders()::set);
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cross-Origin-Resource-Policy", "same-origin");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        boolean hasBody = body.length > 0 && !exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, hasBody ? body.length : -1);
        if (hasBody) {
            exchange.getResponseBody().write(body);
        }
    }
}
