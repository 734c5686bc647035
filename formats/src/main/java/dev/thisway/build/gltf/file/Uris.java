package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.json.JsonObject;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The references of buffers and images. None is ever followed out of the model's folder, or onto the network. */
final class Uris {
    private static final Pattern SCHEME_OR_ROOT = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|[/\\\\]");
    private static final String BASE64 = ";base64,";

    private Uris() {}

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, "data:".length());
    }

    static byte[] dataOf(JsonObject holder) {
        String uri = holder.text("uri");
        int marker = uri.indexOf(BASE64);
        try {
            if (marker >= 0) {
                return Base64.getDecoder().decode(uri.substring(marker + BASE64.length()));
            }
        } catch (IllegalArgumentException notBase64) {
            // That is the same fault as a missing marker.
        }
        throw holder.damage("uri", "expected data in Base64");
    }

    /** Returns the reference that holds these bytes, and is of the same media type as another. */
    static String withData(String earlier, byte[] bytes) {
        return earlier.substring(0, earlier.indexOf(BASE64))
                + BASE64
                + Base64.getEncoder().encodeToString(bytes);
    }

    static Path folderOf(Path file) {
        return file.toAbsolutePath().resolveSibling(".").normalize();
    }

    /** Returns where a relative reference points, without looking there. */
    static Optional<Path> resolve(Path folder, String uri) {
        if (uri.isEmpty() || SCHEME_OR_ROOT.matcher(uri).lookingAt()) {
            return Optional.empty();
        }
        try {
            return Optional.of(folder.resolve(decode(uri).replace('\\', '/')).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Many exporters write a file's name as it is, with any percent sign in it. */
    private static String decode(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return uri;
        }
    }

    /** Returns whether a path that {@link #resolve} gave is in the folder or below, wherever links lead. */
    static boolean staysIn(Path folder, Path file) throws IOException {
        return file.startsWith(folder)
                && (!Files.exists(file) || file.toRealPath().startsWith(folder.toRealPath()));
    }

    static String of(Path relative) {
        List<String> parts = new ArrayList<>();
        for (Path part : relative) {
            parts.add(URLEncoder.encode(part.toString(), StandardCharsets.UTF_8).replace("+", "%20"));
        }
        return String.join("/", parts);
    }
}
