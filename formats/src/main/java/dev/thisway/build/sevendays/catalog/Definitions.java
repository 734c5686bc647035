package dev.thisway.build.sevendays.catalog;

import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockFace;
import dev.thisway.sevendays.MultiBlock;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The game's definitions of blocks and shapes, and what they mean for turning.
 *
 * @param properties for each key, as {@link BlockTable#keyOf} gives it, the properties with the inherited ones
 * @param swaps blocks that the game puts in each other's place without turning them
 */
public record Definitions(Map<String, Map<String, String>> properties, List<Swap> swaps) {
    /** The properties that matter here. */
    public static final Set<String> USED = Set.of(
            "AllowAllRotations",
            "AllowedRotations",
            "Class",
            "DowngradeBlock",
            "MirrorSibling",
            "Model",
            "ModelOffset",
            "MultiBlockDim",
            "OnlySimpleRotations",
            "Place",
            "PlaceAsRandomRotation",
            "Shape",
            "ShapeAltTexture",
            "SymType",
            "WaterClipPlane",
            "WaterFlow");

    /** The keys of a block and of one that replaces it, when it is damaged or when a prefab is placed. */
    public record Swap(String before, String after) {}

    /**
     * Returns a block's type. Its plane lies in its 3D model, so it is the default unless it is stated.
     *
     * @throws IllegalArgumentException if a property cannot be read
     */
    public BlockType typeOf(String key) {
        BlockKind kind = kindOf(property(key, "Shape"));
        String extent = property(key, "MultiBlockDim");
        String allowed = property(key, "AllowedRotations");
        boolean mayStandDiagonally = kind == BlockKind.PROP || isSet(key, "AllowAllRotations");
        return new BlockType(
                kind,
                extent.isEmpty() ? MultiBlock.SINGLE : BlockType.parseExtent(extent),
                allowed.isEmpty()
                        ? AllowedRotations.byDefault(mayStandDiagonally, isSet(key, "OnlySimpleRotations"))
                        : AllowedRotations.parse(allowed),
                MirrorPlane.parse(property(key, "SymType"))
                        .map(plane -> new Mirroring(plane, Evidence.Source.STATED))
                        .orElse(Mirroring.DEFAULT),
                twinOf(key),
                trimOf(key));
    }

    /** Returns text that is equal for blocks that are drawn alike, such as one door in all its colours. */
    public String modelOf(String key) {
        boolean isPlainCube = !key.startsWith(":") && property(key, "Shape").isEmpty();
        String file = isPlainCube ? "cube" : property(key, "Model").toLowerCase(Locale.ROOT);
        String model = file.isEmpty() ? key : file.replaceAll("^@:(shapes/)?|\\.(fbx|prefab)$", "");
        return (model + "|" + property(key, "MultiBlockDim") + "|" + property(key, "ModelOffset")).replace(" ", "");
    }

    /**
     * Returns the plane through a model's front: the side that the game turns to or from a player who places it, or the
     * way that a sleeper's zombie faces.
     */
    public Optional<MirrorPlane> planeThroughFront(String key) {
        if (property(key, "Class").equals("Sleeper")) {
            return Optional.of(MirrorPlane.X);
        }
        return switch (property(key, "Place")) {
            case "TowardsPlacer", "TowardsPlacerInverted", "Door", "DrawBridge", "Spotlight", "Torch" ->
                Optional.of(MirrorPlane.X);
            case "TowardsPlacer90" -> Optional.of(MirrorPlane.Z);
            default -> Optional.empty();
        };
    }

    /** Returns whether the game spins a model at random, as it does a tree, so that any upright plane serves. */
    public boolean hasNoFront(String key) {
        return isSet(key, "PlaceAsRandomRotation") || property(key, "Shape").equals("DistantDecoTree");
    }

    /** A texture list such as {@code T,B,N,443,S,E} has a number in the place of each face that is lent to a moulding. */
    private Set<BlockFace> trimOf(String key) {
        String[] textures = property(key, "ShapeAltTexture").split(",", -1);
        Set<BlockFace> trim = EnumSet.noneOf(BlockFace.class);
        if (textures.length == BlockFace.COUNT) {
            for (BlockFace face : BlockFace.values()) {
                if (textures[face.number()].strip().matches("\\d+")) {
                    trim.add(face);
                }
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

    /**
     * Returns the key of a block's mirror image, or nothing. A declared one that does not point back was inherited by
     * mistake. Many twins are not declared, and differ only by Left and Right.
     */
    public String twinOf(String key) {
        String declared = declaredTwin(key);
        if (!declared.equals(key) && declaredTwin(declared).equals(key)) {
            return declared;
        }
        String named = key.replace("Left", "\0").replace("Right", "Left").replace("\0", "Right");
        boolean isTwin = !named.equals(key)
                && properties.containsKey(named)
                && !declaredTwin(declaredTwin(named)).equals(named)
                && property(named, "MultiBlockDim").equals(property(key, "MultiBlockDim"));
        return isTwin ? named : "";
    }

    private String declaredTwin(String key) {
        String twin = (key.startsWith(":") ? ":" : "") + property(key, "MirrorSibling");
        return properties.containsKey(twin) ? twin : "";
    }

    private boolean isSet(String key, String name) {
        return Boolean.parseBoolean(property(key, name));
    }

    public String property(String key, String name) {
        return properties.getOrDefault(key, Map.of()).getOrDefault(name, "");
    }
}
