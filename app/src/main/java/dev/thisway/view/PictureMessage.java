package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.Cause;
import dev.thisway.build.Verdict;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Batch;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.Marker;
import dev.thisway.build.look.Picture;
import dev.thisway.engine.Axes;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * A picture as the page receives it: the length of a JSON header, that header, and then for each batch its corners and
 * its copies as 32-bit floats. Numbers are little-endian.
 */
final class PictureMessage {
    /** The page draws two pictures for each move of the camera. This keeps each to about 12 MB. */
    private static final long MOST_TRIANGLES = 1_500_000;

    private static final int MOST_MARKERS = 5000;

    /**
     * The JSON part.
     *
     * @param axes where the game's x, y and z point on the page
     * @param up which of them is vertical, from 0 to 2
     */
    record PictureAnswer(
            List<List<Double>> axes,
            int up,
            List<Double> min,
            List<Double> size,
            boolean hasParts,
            long leftOut,
            List<LookAnswer> looks,
            List<BatchAnswer> batches,
            List<MarkerAnswer> markers)
            implements Answer {}

    record LookAnswer(String name, String state, int colour, String cause, Verdict verdict) implements Answer {}

    record BatchAnswer(int cornerNumbers, int copyNumbers, boolean isClear, boolean isMarking) implements Answer {}

    record MarkerAnswer(String name, List<Double> position, List<Double> facing) implements Answer {}

    private PictureMessage() {}

    static Reply of(Appearance appearance, int layers, Commands commands) throws IOException {
        Picture picture = Picture.of(appearance, layers, MOST_TRIANGLES);
        List<Batch> batches = picture.batches();
        // Each part has a look of its own, and those that are left out are the last.
        long looksNeeded = appearance.looks().size() - (appearance.parts().isEmpty() ? 0 : picture.leftOut());
        byte[] json = commands.toJson(new PictureAnswer(
                        new ViewAxes(Axes.from(appearance.compass())).coordinateAxes(),
                        appearance.compass().up().axis().index(),
                        ViewAxes.numbers(picture.min()),
                        ViewAxes.numbers(picture.max().minus(picture.min())),
                        !appearance.parts().isEmpty(),
                        picture.leftOut(),
                        appearance.looks().stream()
                                .limit(looksNeeded)
                                .map(PictureMessage::describe)
                                .toList(),
                        batches.stream().map(PictureMessage::describe).toList(),
                        appearance.markers().stream()
                                .filter(marker -> marker.position().isFinite()
                                        && marker.facing().isFinite())
                                .limit(MOST_MARKERS)
                                .map(PictureMessage::describe)
                                .toList()))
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

    private static BatchAnswer describe(Batch batch) {
        return new BatchAnswer(
                cornerNumbers(batch),
                batch.copies().remaining(),
                batch.style().isClear(),
                batch.style().isMarking());
    }

    private static LookAnswer describe(Look look) {
        Cause cause = look.cause();
        return new LookAnswer(
                look.name(),
                look.state(),
                look.colour().rgb(),
                cause == null ? "" : cause.id(),
                cause == null ? Verdict.EXACT : cause.verdict());
    }

    private static MarkerAnswer describe(Marker marker) {
        return new MarkerAnswer(marker.name(), ViewAxes.numbers(marker.position()), ViewAxes.numbers(marker.facing()));
    }
}
