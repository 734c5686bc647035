package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, which are bundled with the program. */
final class Page {
    /** No name can leave the page's folder, since none has two dots in a row. */
    private static final Pattern NAME =
            Pattern.compile("(?:/[\\w-]{1,40}){1,3}(?:\\.[a-z]{1,8}){0,2}(\\.js|\\.css|\\.svg)");

    private static final Map<String, String> TYPES =
            Map.of(".js", "text/javascript", ".css", "text/css", ".svg", "image/svg+xml");

    private Page() {}

    static Reply file(String path) throws IOException {
        if (path.equals("/")) {
            return index();
        }
        Matcher name = NAME.matcher(path);
        byte[] content = name.matches() ? read(path) : new byte[0];
        return content.length == 0
                ? Reply.error(404, "there is no such page")
                : Reply.of(TYPES.get(name.group(1)) + "; charset=utf-8", content);
    }

    /** The import map has to be inline. Its nonce lets it run, and nothing else that is inline. */
    private static Reply index() throws IOException {
        String nonce = UUID.randomUUID().toString();
        String html = new String(read("/index.html"), UTF_8).replace("{nonce}", nonce);
        return Reply.of("text/html; charset=utf-8", html.getBytes(UTF_8))
                .with(
                        "Content-Security-Policy",
                        "default-src 'self'; script-src 'self' 'nonce-" + nonce
                                + "'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    }

    private static byte[] read(String path) throws IOException {
        try (InputStream in = Page.class.getResourceAsStream("page" + path)) {
            return in == null ? new byte[0] : in.readAllBytes();
        }
    }
}
