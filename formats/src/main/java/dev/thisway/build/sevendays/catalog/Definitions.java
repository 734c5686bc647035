package dev.thisway.build.sevendays.catalog;

import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockFace;
import dev.thisway.sevendays.MultiBlock;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The game's definitions of blocks and shapes, and what they mean for turning.
 *
 * @param properties for each key, as {@link BlockTable#keyOf} gives it, the properties with the inherited ones
 */
record Definitions(Map<String, Map<String, String>> properties) {
    /** The properties that matter here. */
    static final Set<String> USED = Set.of(
            "Shape",
            "MultiBlockDim",
            "AllowedRotations",
            "OnlySimpleRotations",
            "MirrorSibling",
            "SymType",
            "ShapeAltTexture",
            "WaterClipPlane",
            "WaterFlow");

    /**
     * Returns a block's type. A building shape's symmetry lies in its 3D model, so it is left open unless stated.
     *
     * @throws IllegalArgumentException if a property cannot be read
     */
    BlockType typeOf(String key) {
        BlockKind kind = kindOf(property(key, "Shape"));
        String extent = property(key, "MultiBlockDim");
        String allowed = property(key, "AllowedRotations");
        boolean onlySimple = Boolean.parseBoolean(property(key, "OnlySimpleRotations"));
        return new BlockType(
                kind,
                extent.isEmpty() ? MultiBlock.SINGLE : BlockType.parseExtent(extent),
                allowed.isEmpty()
                        ? AllowedRotations.byDefault(kind == BlockKind.PROP, onlySimple)
                        : AllowedRotations.parse(allowed),
                MirrorPlane.parse(property(key, "SymType"))
                        .or(() -> kind == BlockKind.PROP ? Optional.of(MirrorPlane.X) : Optional.empty()),
                siblingOf(key),
                Optional.of(trimOf(key)));
    }

    /** A texture list such as {@code T,B,N,443,S,E} has a number in the place of each face that is lent to a moulding. */
    private Set<BlockFace> trimOf(String key) {
        String[] textures = property(key, "ShapeAltTexture").split(",", -1);
        Set<BlockFace> trim = EnumSet.noneOf(BlockFace.class);
        for (int face = 0; textures.length == BlockFace.COUNT && face < textures.length; face++) {
            if (textures[face].strip().matches("\\d+")) {
                trim.add(BlockFace.of(face));
            }
        }
        return trim;
    }

    private static BlockKind kindOf(String shape) {
        return switch (shape) {
            case "Invisible" -> BlockKind.INVISIBLE;
            case "Terrain" -> BlockKind.TERRAIN;
            case "Water" -> BlockKind.WATER;
            case "ModelEntity", "DistantDeco", "DistantDecoTree", "Ext3dModel" -> BlockKind.PROP;
            default -> shape.startsWith("Billboard") || shape.startsWith("Grass") ? BlockKind.PLANT : BlockKind.SHAPE;
        };
    }

    /** A declared sibling that does not point back was inherited by mistake, and the Left/Right twin is the real one. */
    String siblingOf(String key) {
        String declared = declaredSibling(key);
        if (declaredSibling(declared).equals(key)) {
            return declared;
        }
        String twin = key.replace("Left", "\0").replace("Right", "Left").replace("\0", "Right");
        boolean isTwin = !twin.equals(key)
                && properties.containsKey(twin)
                && property(twin, "MultiBlockDim").equals(property(key, "MultiBlockDim"));
        return isTwin ? twin : declared;
    }

    private String declaredSibling(String key) {
        String sibling = (key.startsWith(":") ? ":" : "") + property(key, "MirrorSibling");
        return properties.containsKey(sibling) ? sibling : "";
    }

    String property(String key, String name) {
        return properties.getOrDefault(key, Map.of()).getOrDefault(name, "");
    }
}
