package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.ClassTable;
import java.util.List;
import java.util.Map;

/** The solids that a part can be or be drawn as, each with the flips that map it onto itself. */
@SuppressWarnings("ImmutableEnumChecker") // Its list is immutable, though not marked so.
enum PartForm {
    BLOCK(Flip.X, Flip.Z, Flip.Y, Flip.CORNER),
    BALL(Flip.X, Flip.Z, Flip.Y, Flip.CORNER),
    /** Along x. */
    CYLINDER(Flip.X, Flip.Z, Flip.Y),
    UPRIGHT_CYLINDER(Flip.X, Flip.Z, Flip.Y, Flip.CORNER),
    HEAD(Flip.X, Flip.Z, Flip.CORNER),
    TORSO(Flip.X, Flip.Z),
    WEDGE(Flip.X),
    CORNER_WEDGE(Flip.CORNER),
    /** Its outline is a block's, but its braces are not symmetric. */
    TRUSS(Flip.X),
    /** Geometry from an asset or a blob. See {@link MeshImages}. */
    MESH,
    UNKNOWN;

    /** By Enum.PartType. */
    private static final List<PartForm> PART_TYPES = List.of(BALL, BLOCK, CYLINDER, WEDGE, CORNER_WEDGE);

    /** By Enum.MeshType. */
    private static final Map<Integer, PartForm> MESH_TYPES =
            Map.of(0, HEAD, 1, TORSO, 2, WEDGE, 3, BALL, 4, CYLINDER, 5, MESH, 6, BLOCK, 11, CORNER_WEDGE);

    private final List<Flip> flips;

    PartForm(Flip... flips) {
        this.flips = List.of(flips);
    }

    List<Flip> flips() {
        return flips;
    }

    /** Returns {@link #UNKNOWN} for a class that is not a known part. */
    static PartForm ofClass(String className) {
        return switch (className) {
            case "Part", "Seat", "VehicleSeat", "SpawnLocation", "Platform", "SkateboardPlatform", "FlagStand" -> BLOCK;
            case "WedgePart" -> WEDGE;
            case "TrussPart" -> TRUSS;
            case "CornerWedgePart" -> CORNER_WEDGE;
            case "MeshPart", "PartOperation", "UnionOperation", "NegateOperation", "IntersectOperation" -> MESH;
            default -> UNKNOWN;
        };
    }

    static PartForm ofPart(ClassTable table, int row) throws BadInputException {
        PartForm byClass = ofClass(table.className());
        if (byClass != BLOCK) {
            return byClass;
        }
        int type = table.token(table.has("shape") ? "shape" : "Shape", row, PART_TYPES.indexOf(BLOCK));
        return type >= 0 && type < PART_TYPES.size() ? PART_TYPES.get(type) : UNKNOWN;
    }

    /** Returns how a mesh makes its parent look. */
    static PartForm ofMesh(ClassTable table, int row) throws BadInputException {
        return switch (table.className()) {
            case "BlockMesh" -> BLOCK;
            case "CylinderMesh" -> UPRIGHT_CYLINDER;
            case "SpecialMesh" -> MESH_TYPES.getOrDefault(table.token("MeshType", row, 0), UNKNOWN);
            default -> MESH;
        };
    }
}
