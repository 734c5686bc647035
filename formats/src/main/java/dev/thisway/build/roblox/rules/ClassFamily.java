package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.ClassTable;

/** The groups of classes that a move treats alike. A class that is new to Roblox is told by its properties. */
enum ClassFamily {
    PART,
    TERRAIN,
    WORKSPACE,
    MODEL,
    ATTACHMENT,
    /** Holds two parts together by a frame in each, such as a Weld or a Motor6D. */
    JOINT,
    WELD_CONSTRAINT,
    /** Acts on one or two attachments. */
    CONSTRAINT,
    MESH,
    ADORNMENT,
    OTHER;

    static ClassFamily of(ClassTable table) {
        return switch (table.className()) {
            case "Terrain" -> TERRAIN;
            case "Workspace" -> WORKSPACE;
            case "Model", "Actor", "WorldModel", "Tool", "Flag", "HopperBin" -> MODEL;
            case "Attachment", "Bone" -> ATTACHMENT;
            case "Weld", "ManualWeld", "Snap", "Glue", "ManualGlue", "Motor", "Motor6D", "VelocityMotor" -> JOINT;
            case "Rotate", "RotateP", "RotateV" -> JOINT;
            case "AlignOrientation", "AlignPosition", "AngularVelocity", "LinearVelocity" -> CONSTRAINT;
            case "Beam", "Torque", "VectorForce" -> CONSTRAINT;
            case "WeldConstraint" -> WELD_CONSTRAINT;
            case "SpecialMesh", "FileMesh", "BlockMesh", "CylinderMesh" -> MESH;
            default -> PartForm.ofClass(table.className()) != PartForm.UNKNOWN ? PART : byProperties(table);
        };
    }

    private static ClassFamily byProperties(ClassTable table) {
        if (table.has("size") && table.has("CFrame")) {
            return PART;
        } else if (table.has("WorldPivotData")) {
            return MODEL;
        } else if (table.has("C0") && table.has("Part0")) {
            return JOINT;
        } else if (table.className().endsWith("HandleAdornment")) {
            return ADORNMENT;
        }
        // Constraints on the screen, and those that only keep two parts from colliding, have no attachments.
        String name = table.className();
        boolean constrains = name.endsWith("Constraint") && !name.startsWith("UI") && !name.startsWith("NoCollision");
        return constrains || table.has("Attachment0") || table.has("Attachment1") ? CONSTRAINT : OTHER;
    }

    /** Returns whether it keeps its frame even within the scope. What hangs on it must make the move instead. */
    boolean isFixed() {
        return this == TERRAIN || this == WORKSPACE;
    }

    /** Returns whether an attachment below it is given in its frame. */
    boolean holdsAttachments() {
        return this == PART || this == MODEL || this == ATTACHMENT || isFixed();
    }
}
