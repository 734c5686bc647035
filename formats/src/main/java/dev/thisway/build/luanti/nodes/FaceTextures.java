package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.regex.Pattern;

/** The texture of each face, in the engine's order. How a texture lies on its face is not looked at. */
record FaceTextures(List<String> tiles) implements Figure {
    private static final List<Direction> ORDER = List.of(
            Direction.POS_Y, Direction.NEG_Y, Direction.POS_X, Direction.NEG_X, Direction.POS_Z, Direction.NEG_Z);

    private static final Pattern TRANSFORM = Pattern.compile("\\^\\[transform\\w+");

    FaceTextures {
        tiles = tiles.stream()
                .map(tile -> TRANSFORM.matcher(tile).replaceAll(""))
                .toList();
    }

    @Override
    public boolean mapsOnto(Figure other, Orientation turn) {
        return other instanceof FaceTextures that
                && ORDER.stream().allMatch(face -> on(face).equals(that.on(turn.apply(face))));
    }

    List<String> sides() {
        return ORDER.stream().skip(2).map(this::on).toList();
    }

    boolean isAlikeAllRound() {
        return sides().stream().distinct().count() == 1;
    }

    boolean hasLikeEnds() {
        return on(Direction.POS_Y).equals(on(Direction.NEG_Y));
    }

    /** A short list repeats its last tile. */
    private String on(Direction face) {
        return tiles.isEmpty() ? "" : tiles.get(Math.min(ORDER.indexOf(face), tiles.size() - 1));
    }
}
