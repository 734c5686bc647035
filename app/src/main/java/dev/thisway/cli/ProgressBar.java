package dev.thisway.cli;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Watcher;
import java.util.ArrayList;
import java.util.List;

/** How far one streamed build has come, and how long the rest will take at that rate. */
final class ProgressBar implements Watcher {
    private static final int CELLS = 16;

    private long start;
    private double share;

    /** Returns a build's options with this among them. */
    List<BuildOption> among(List<BuildOption> options) {
        List<BuildOption> all = new ArrayList<>(options);
        all.add(this);
        return all;
    }

    @Override
    public synchronized void hasDone(double newShare) {
        // Threads may tell of their shares out of order, but only a new pass falls back by half.
        if (share == 0 || newShare < share / 2) {
            start = System.nanoTime();
        }
        share = newShare;
    }

    /** Returns the bar, or nothing if the build tells of no progress. */
    synchronized String text() {
        return share == 0 ? "" : text(share, (System.nanoTime() - start) / 1e9);
    }

    static String text(double share, double secondsSoFar) {
        int filled = (int) (share * CELLS);
        long left = (long) Math.ceil(secondsSoFar * (1 - share) / share);
        String time = left < 60
                ? left + " s"
                : left < 3600 ? left / 60 + " min " + left % 60 + " s" : left / 3600 + " h " + left / 60 % 60 + " min";
        return "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] " + (int) (100 * share) + "%, " + time
                + " left";
    }
}
