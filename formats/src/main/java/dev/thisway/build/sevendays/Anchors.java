package dev.thisway.build.sevendays;

import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.BlockRotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Where the anchors of multi-blocks go. A block with an even side is not centred on its anchor, so under a mirror the
 * anchor moves to another of the block's cells. All cells here are those of the prefab before the turn.
 */
final class Anchors {
    private final Tts tts;
    private final Grid grid;
    private final Orientation turn;
    private final BlockTurner turner;
    private final Map<Integer, Integer> moves = new LinkedHashMap<>();
    private final SortedSet<Integer> stuck = new TreeSet<>();

    Anchors(Tts tts, Orientation turn, BlockTurner turner) {
        this.tts = tts;
        this.grid = tts.grid();
        this.turn = turn;
        this.turner = turner;
        if (turn.isMirror() || !Prefab.COMPASS.isUpright(turn)) {
            int[] anchors = tts.blocks().indexesOf(word -> MultiBlocks.isOne(turner.typeOf(word)));
            if (turn.isMirror()) {
                shift(anchors);
            }
            checkFootprints(anchors);
        }
    }

    /** Returns the cells that hand their block to another cell. Each cell that receives one is among them. */
    Map<Integer, Integer> moves() {
        return moves;
    }

    /** Returns the anchors whose block cannot cover the cells that it should. */
    SortedSet<Integer> stuck() {
        return stuck;
    }

    private void shift(int[] anchors) {
        Map<Integer, Integer> claims = new HashMap<>();
        Map<Integer, Cell> shifts = new HashMap<>();
        for (int anchor : anchors) {
            Cell shift = shifts.computeIfAbsent(
                    tts.blocks().stateAt(anchor),
                    word -> turn.inverse().apply(MultiBlocks.anchorShift(typeAt(anchor), rotationAfter(anchor))));
            // A block that is not its own exact image has no right place, and is safest where it is.
            if ((shift.x() | shift.y() | shift.z()) != 0 && keepsFootprint(anchor)) {
                int target = neighbour(anchor, shift);
                if (target >= 0 && claims.putIfAbsent(target, anchor) == null) {
                    moves.put(anchor, target);
                } else {
                    stuck.add(anchor);
                }
            }
        }
        for (int target : claims.keySet()) {
            if (tts.idAt(target) != 0 && !moves.containsKey(target)) {
                holdBack(target, claims);
            }
        }
        handAirBack(claims);
    }

    /** A block that stays holds back the one that wanted its cell, and so on down a row. */
    private void holdBack(int staying, Map<Integer, Integer> claims) {
        Integer held = claims.get(staying);
        while (held != null && moves.containsKey(held)) {
            moves.remove(held);
            stuck.add(held);
            held = claims.get(held);
        }
    }

    /** The air at the end of each chain of moves goes to its start, so that nothing is lost or made up. */
    private void handAirBack(Map<Integer, Integer> claims) {
        for (int target : List.copyOf(moves.values())) {
            if (tts.idAt(target) == 0) {
                int start = target;
                while (claims.containsKey(start) && moves.containsKey(claims.get(start))) {
                    start = claims.get(start);
                }
                moves.put(target, start);
            }
        }
    }

    /** A block that cannot take its exact rotation covers other cells than before, which may not be free. */
    private void checkFootprints(int[] anchors) {
        List<Integer> strays = new ArrayList<>();
        for (int anchor : anchors) {
            if (!keepsFootprint(anchor)) {
                strays.add(anchor);
            }
        }
        if (strays.isEmpty()) {
            return;
        }
        BitSet covered = new BitSet();
        for (int anchor : anchors) {
            if (keepsFootprint(anchor)) {
                claimFootprint(anchor, covered);
            }
        }
        for (int anchor : strays) {
            if (!claimFootprint(anchor, covered)) {
                stuck.add(anchor);
            }
        }
    }

    /** Marks a block's cells, and returns whether all were free. */
    private boolean claimFootprint(int anchor, BitSet covered) {
        boolean isFree = true;
        int place = moves.getOrDefault(anchor, anchor);
        for (Cell offset : MultiBlocks.footprint(typeAt(anchor), rotationAfter(anchor))) {
            int cell = neighbour(place, turn.inverse().apply(offset));
            isFree &= cell == place || (cell >= 0 && tts.idAt(cell) == 0 && !covered.get(cell));
            covered.set(cell < 0 ? place : cell);
        }
        return isFree;
    }

    private boolean keepsFootprint(int anchor) {
        return turner.isTrueRotation(tts.blocks().stateAt(anchor));
    }

    private BlockType typeAt(int cell) {
        return turner.typeOf(tts.blocks().stateAt(cell));
    }

    private BlockRotation rotationAfter(int cell) {
        return tts.word().rotation(turner.outcomeOf(tts.blocks().stateAt(cell)).state());
    }

    /** Returns the cell at an offset from another, or -1 outside the prefab. */
    private int neighbour(int cell, Cell offset) {
        Cell other = grid.cellAt(cell).plus(offset);
        return Box.of(grid.size()).contains(other) ? grid.indexOf(other) : -1;
    }
}
