package dev.thisway.build.luanti;

import dev.thisway.build.luanti.lua.LuaTable;
import dev.thisway.build.luanti.nodes.NodeKind;
import dev.thisway.build.luanti.nodes.Trait;
import dev.thisway.cube.Orientation;
import dev.thisway.luanti.Param2Type;

/** The few metadata fields that hold part of a node's orientation: a door's hinge and a banner's heading. */
final class Metadata {
    private static final int DEGROTATE_STEPS = 240;

    private Metadata() {}

    static boolean holdsOrientation(NodeKind kind) {
        return kind.has(Trait.HINGE_FIELD) || kind.has(Trait.HEADING_FIELD);
    }

    /** Returns an entry's extra fields after a turn. */
    static LuaTable turned(LuaTable extra, NodeKind kind, Orientation turn) {
        String[] rule = kind.trait(Trait.HINGE_FIELD)
                .or(() -> kind.trait(Trait.HEADING_FIELD))
                .orElseThrow()
                .split(":", -1);
        LuaTable meta = extra.table("meta");
        LuaTable fields = meta.table("fields");
        Object stored = fields.get(rule[0]);
        int before = integer(stored);
        int number = Integer.parseInt(rule[1]);
        int after =
                kind.has(Trait.HINGE_FIELD) ? before ^ (turn.isMirror() ? number : 0) : heading(before, number, turn);
        boolean nameTells = rule.length > 2 && stored.equals(LuaTable.Nil.NIL);
        if (after == before || nameTells) {
            return extra;
        }
        return extra.with("meta", meta.with("fields", fields.with(rule[0], Integer.toString(after))));
    }

    private static int heading(int steps, int stepsPerTurn, Orientation turn) {
        int scale = DEGROTATE_STEPS / stepsPerTurn;
        int angle = Math.floorMod(steps, stepsPerTurn) * scale;
        return Param2Type.DEGROTATE.turn(angle, turn).orElse(angle) / scale;
    }

    /** As the engine's {@code get_int}: what is missing or no number is 0. */
    private static int integer(Object stored) {
        if (stored instanceof String text && text.matches("-?\\d{1,9}")) {
            return Integer.parseInt(text);
        }
        return stored instanceof Double number ? number.intValue() : 0;
    }
}
