package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Table;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Counts what may hold coordinates but does not say in which space. It is all left alone. */
final class Undeclared {
    private static final String ATTRIBUTES = "AttributesSerialize";
    private static final int VECTOR3 = 17;
    private static final int CFRAME = 20;

    private Undeclared() {}

    /** Looks at the whole file unless the user picked a scope, because a place's scripts are kept outside it. */
    static void count(Scene scene, Scope scope, Findings findings) throws BadInputException {
        for (Table table : scene.document().tables()) {
            String kind = switch (table.className()) {
                case "Script", "LocalScript", "ModuleScript" -> "scripts";
                case "CFrameValue", "Vector3Value", "RayValue" -> "values";
                case "DragDetector", "IKControl", "HumanoidRigDescription" -> table.className();
                default -> "";
            };
            boolean hasAttributes = table.has(ATTRIBUTES);
            for (int row = 0; row < table.rows() && (hasAttributes || !kind.isEmpty()); row++) {
                if (scope.isChosen() && !scope.contains(table.instance(row))) {
                    continue;
                }
                if (!kind.isEmpty()) {
                    findings.leaveAlone(kind);
                }
                if (hasAttributes) {
                    countAttributes(table.bytes(ATTRIBUTES, row), findings);
                }
            }
        }
    }

    private static void countAttributes(byte[] blob, Findings findings) {
        if (blob.length == 0) {
            return;
        }
        ByteBuffer in = ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN);
        try {
            for (int left = in.getInt(); left > 0; left--) {
                skipCounted(in, 1);
                int type = in.get();
                skipValue(in, type);
                if (type == VECTOR3 || type == CFRAME) {
                    findings.leaveAlone("attributes");
                }
            }
        } catch (BufferUnderflowException | IllegalArgumentException unknownOrCut) {
            // Entries state no length, so what follows cannot be told. The blob is kept either way.
            findings.leaveAlone("unreadable attributes");
        }
    }

    private static void skipValue(ByteBuffer in, int type) {
        switch (type) {
            case 2 -> skipCounted(in, 1);
            case 3 -> skip(in, 1);
            case 4, 5, 14 -> skip(in, 4);
            case 6, 9, 16, 27 -> skip(in, 8);
            case 15, VECTOR3 -> skip(in, 12);
            case 10, 28 -> skip(in, 16);
            case 23 -> skipCounted(in, 12);
            case 25 -> skipCounted(in, 20);
            case CFRAME -> {
                skip(in, 12);
                skip(in, in.get() == 0 ? 36 : 0);
            }
            case 21 -> {
                skipCounted(in, 1);
                skip(in, 4);
            }
            case 33 -> {
                skip(in, 3);
                skipCounted(in, 1);
                skipCounted(in, 1);
            }
            default -> throw new IllegalArgumentException("unknown type of attribute");
        }
    }

    private static void skipCounted(ByteBuffer in, int bytesEach) {
        skip(in, Integer.toUnsignedLong(in.getInt()) * bytesEach);
    }

    private static void skip(ByteBuffer in, long bytes) {
        in.position((int) Math.min(Integer.MAX_VALUE, in.position() + bytes));
    }
}
