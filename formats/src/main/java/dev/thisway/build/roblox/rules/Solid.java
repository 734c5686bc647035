package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Table;

/** The solids that a part can be or be drawn as, grouped by the reflections that map them onto themselves. */
enum Solid {
    /** Blocks, balls and upright cylinders: either flip will do. */
    SYMMETRIC,
    /** Wedges, and cylinders that lie along x. */
    ACROSS_X,
    /** Its outline is a block's, but its braces are not symmetric. */
    TRUSS,
    CORNER_WEDGE,
    /** Geometry from an asset or a blob, which no flip is known to fit. */
    MESH,
    UNKNOWN;

    /** Returns {@link #UNKNOWN} for a class that is not a known part. */
    static Solid ofClass(String className) {
        return switch (className) {
            case "Part", "Seat", "VehicleSeat", "SpawnLocation", "Platform", "SkateboardPlatform", "FlagStand" ->
                SYMMETRIC;
            case "WedgePart" -> ACROSS_X;
            case "TrussPart" -> TRUSS;
            case "CornerWedgePart" -> CORNER_WEDGE;
            case "MeshPart", "PartOperation", "UnionOperation", "NegateOperation", "IntersectOperation" -> MESH;
            default -> UNKNOWN;
        };
    }

    static Solid ofPart(Table table, int row) throws BadInputException {
        Solid byClass = ofClass(table.className());
        if (byClass != SYMMETRIC) {
            return byClass;
        }
        // Enum.PartType: Ball, Block, Cylinder, Wedge, CornerWedge.
        return switch (table.token(table.has("shape") ? "shape" : "Shape", row, 1)) {
            case 0, 1 -> SYMMETRIC;
            case 2, 3 -> ACROSS_X;
            case 4 -> CORNER_WEDGE;
            default -> UNKNOWN;
        };
    }

    /** Returns how a mesh makes its parent look. */
    static Solid ofMesh(Table table, int row) throws BadInputException {
        if (!table.className().equals("SpecialMesh")) {
            return table.className().equals("FileMesh") ? MESH : SYMMETRIC;
        }
        // Enum.MeshType: Head 0, Torso 1, Wedge 2, Sphere 3, Cylinder 4, FileMesh 5, Brick 6, CornerWedge 11.
        return switch (table.token("MeshType", row, 0)) {
            case 0, 3, 6 -> SYMMETRIC;
            case 1, 2, 4 -> ACROSS_X;
            case 5 -> MESH;
            case 11 -> CORNER_WEDGE;
            default -> UNKNOWN;
        };
    }

    /** Returns whether only one flip fits. */
    boolean isOneSided() {
        return this == ACROSS_X || this == TRUSS || this == CORNER_WEDGE;
    }

    Flip flip() {
        return this == CORNER_WEDGE ? Flip.CORNER : Flip.X;
    }
}
