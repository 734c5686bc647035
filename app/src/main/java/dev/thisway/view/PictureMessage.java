package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.Cause;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Batch;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.Picture;
import dev.thisway.engine.Axes;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;

/**
 * A picture as the page receives it: the length of a JSON header, that header, and then for each batch its corners and
 * its copies as 32-bit floats. Numbers are little-endian.
 */
final class PictureMessage {
    /** The page draws two pictures for each move of the camera. This keeps each to about 12 MB. */
    private static final long MOST_TRIANGLES = 1_500_000;

    private PictureMessage() {}

    static Reply of(Appearance appearance, int layers, Commands commands) throws IOException {
        Picture picture = Picture.of(appearance, layers, MOST_TRIANGLES);
        List<Batch> batches = picture.batches();
        // Each part has a look of its own, and those that are left out are the last.
        long looksNeeded = appearance.looks().size() - (appearance.parts().isEmpty() ? 0 : picture.leftOut());
        byte[] json = commands.toJson(Map.of(
                        "axes", new ViewAxes(Axes.from(appearance.compass())).coordinateAxes(),
                        "min", ViewAxes.numbers(picture.min()),
                        "size", ViewAxes.numbers(picture.max().minus(picture.min())),
                        "hasParts", !appearance.parts().isEmpty(),
                        "leftOut", picture.leftOut(),
                        "looks",
                                appearance.looks().stream()
                                        .limit(looksNeeded)
                                        .map(PictureMessage::describe)
                                        .toList(),
                        "batches",
                                batches.stream().map(PictureMessage::describe).toList()))
                .getBytes(UTF_8);
        int floats = batches.stream()
                .mapToInt(batch -> cornerNumbers(batch) + batch.copies().remaining())
                .sum();
        int padding = -json.length & (Float.BYTES - 1);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + json.length + padding + floats * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        FloatBuffer numbers =
                bytes.putInt(json.length).put(json).put(new byte[padding]).asFloatBuffer();
        for (Batch batch : batches) {
            for (Vec3 corner : batch.style().shape().corners()) {
                numbers.put((float) corner.x()).put((float) corner.y()).put((float) corner.z());
            }
            numbers.put(batch.copies());
        }
        @SuppressWarnings("ByteBufferBackingArray") // It was allocated here, and is full.
        byte[] message = bytes.array();
        return Reply.of(Reply.BYTES, message);
    }

    private static int cornerNumbers(Batch batch) {
        return 3 * batch.style().shape().corners().size();
    }

    private static Map<String, Object> describe(Batch batch) {
        return Map.of(
                "cornerNumbers", cornerNumbers(batch),
                "copyNumbers", batch.copies().remaining(),
                "isClear", batch.style().isClear(),
                "isMarking", batch.style().isMarking());
    }

    private static Map<String, Object> describe(Look look) {
        Cause cause = look.cause();
        return Map.of(
                "name", look.name(),
                "state", look.state(),
                "colour", look.colour().rgb(),
                "cause", cause == null ? "" : cause.id(),
                "verdict", cause == null ? "exact" : cause.verdict());
    }
}
