package dev.thisway.view;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.UsageException;
import dev.thisway.build.gltf.GltfBuild;
import dev.thisway.build.look.Appearance;
import dev.thisway.games.Games;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Answers the Build view. Builds are large, so it works on one question at a time. */
final class BuildAnswers {
    private static final String GIVEN = "given";

    /** A tab has one build. Older ones are dropped. */
    private static final int MOST_UPLOADS = 3;

    private final Commands commands;
    private final @Nullable OpenBuild given;
    private final Map<String, OpenBuild> uploads = new LinkedHashMap<>();

    /**
     * What can be opened.
     *
     * @param id of the command's own build, or empty
     */
    record GivenAnswer(List<String> endings, int mostBytes, int mostFiles, String id) implements Answer {}

    BuildAnswers(Optional<Path> file, Commands commands) throws IOException {
        this.commands = commands;
        this.given = file.isPresent() ? new OpenBuild(file.get(), null, commands.settings()) : null;
    }

    GivenAnswer given() {
        return new GivenAnswer(Games.endings(), Upload.MOST_BYTES, Upload.MOST_FILES, given == null ? "" : GIVEN);
    }

    synchronized BuildAnswer open(Request request) throws IOException {
        Upload upload = Upload.receive(request);
        String id = UUID.randomUUID().toString();
        try {
            uploads.put(id, new OpenBuild(upload.build(), upload, commands.settings()));
        } catch (BadInputException | NoSuchFileException e) {
            throw new IOException(
                    commands.explain(e) + ". If a build has several files, as a prefab does, choose them all together.",
                    e);
        }
        if (uploads.size() > MOST_UPLOADS) {
            String oldest = uploads.keySet().iterator().next();
            find(oldest).close();
            uploads.remove(oldest);
        }
        return BuildAnswer.of(id, find(id));
    }

    synchronized BuildAnswer describe(Request request) throws IOException {
        return BuildAnswer.of(request.text("id"), find(request.text("id")));
    }

    synchronized BuildAnswer setOption(Request request) throws IOException {
        OpenBuild open = find(request.text("id"));
        open.set(request.text("option"), OptionAnswer.read(open, request));
        return describe(request);
    }

    synchronized TurnAnswer turn(Request request) throws IOException {
        return TurnAnswer.of(order(request), commands);
    }

    synchronized Reply picture(Request request) throws IOException {
        Appearance appearance = switch (request.text("side")) {
            case "before" -> order(request).shown().before();
            case "after" -> order(request).shown().after();
            // Some builds can be shown but not turned.
            default -> find(request.text("id")).unturned();
        };
        return PictureMessage.of(appearance, request.number("layers", Integer.MAX_VALUE), commands);
    }

    /** Sends a glTF model whole, for the page to play its clips. */
    synchronized Reply model(Request request) throws IOException {
        Order order = order(request);
        Build build = request.text("side").equals("after")
                ? order.shown().turned().allow("all").result()
                : order.open().build();
        if (!(build instanceof GltfBuild model)) {
            throw new UsageException("this build has nothing to play");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        model.writeGlb(bytes);
        return Reply.of(Reply.BYTES, bytes.toByteArray());
    }

    synchronized Reply download(Request request) throws IOException {
        return Download.of(order(request).results(commands));
    }

    private Order order(Request request) {
        return Order.of(find(request.text("id")), request, commands);
    }

    private OpenBuild find(String id) {
        OpenBuild open = id.equals(GIVEN) ? given : uploads.get(id);
        if (open == null) {
            throw new UsageException("that build is no longer open; open it again");
        }
        return open;
    }
}
