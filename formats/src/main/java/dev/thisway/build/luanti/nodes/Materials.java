package dev.thisway.build.luanti.nodes;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The textures of a world's plain blocks. Those repeat from node to node and have no left and right to speak of. Any
 * other may be a picture, which a mirror would have to reverse.
 */
final class Materials {
    private static final Pattern IMAGE = Pattern.compile("[\\w.-]++(?<=\\.(png|jpg|tga|bmp))");
    private static final Pattern CUBES = Pattern.compile("normal|glasslike.*|allfaces.*|liquid");
    private static final Pattern FLAT = Pattern.compile("signlike|torchlike");

    private final Set<String> images = new HashSet<>();

    Materials(Collection<Definition> nodes) {
        for (Definition node : nodes) {
            FaceTextures faces = node.faces();
            if (CUBES.matcher(node.drawtype()).matches() && faces.isAlikeAllRound()) {
                // A block that is turned only to point its top somewhere has a picture there. A log has two ends.
                boolean hasPlainEnds = !node.hasHeading() || faces.hasLikeEnds();
                (hasPlainEnds ? faces.tiles() : faces.sides()).forEach(tile -> images.addAll(imagesIn(tile)));
            }
        }
    }

    /** A fence, a carpet or a plant has no front, by its param2 or its faces, and is not looked at. */
    boolean mayShowPicture(Definition node) {
        boolean hasFront = node.hasHeading()
                ? node.hasFaces()
                        || node.isMesh()
                        || node.drawtype().equals("nodebox")
                        || FLAT.matcher(node.drawtype()).matches()
                : node.hasFaces() && !node.faces().isAlikeAllRound();
        return hasFront && !node.faces().tiles().stream().allMatch(tile -> images.containsAll(imagesIn(tile)));
    }

    /** A tile may lay images over each other, and tint them. */
    private static List<String> imagesIn(String tile) {
        List<String> found =
                IMAGE.matcher(tile).results().map(MatchResult::group).toList();
        return found.isEmpty() ? List.of(tile) : found;
    }
}
