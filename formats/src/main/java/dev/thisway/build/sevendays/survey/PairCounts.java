package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.cube.Orientation;

/** How often builders mirrored one model by each reflection. A model may have several that are all right. */
final class PairCounts {
    /** More than this would change no decision. */
    private static final int ENOUGH = 1000;

    private final int[] counts = new int[Orientation.all().size()];
    private int total;
    private boolean isSettled;

    void add(Orientation reflection) {
        counts[reflection.index()]++;
        total++;
    }

    int of(MirrorPlane plane) {
        return counts[plane.mirror().index()];
    }

    int total() {
        return total;
    }

    /** Stops the counting, for a model whose plane is known already. */
    void settle() {
        isSettled = true;
    }

    boolean isEnough() {
        return isSettled || total >= ENOUGH;
    }
}
