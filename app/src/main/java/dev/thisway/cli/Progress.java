package dev.thisway.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;

/** One line that says what is going on, once work has taken long enough for a person to wonder. */
final class Progress implements AutoCloseable {
    private static final int QUIET_MILLIS = 700;
    private static final int TICK_MILLIS = 200;

    /** A line that wraps cannot be redrawn. */
    private static final int WIDTH = 64;

    private final PrintWriter err;
    private final long start = System.nanoTime();
    private final Timer timer = new Timer(true);
    private String doing = "";
    private int drawn;

    private Progress(PrintWriter err) {
        this.err = err;
    }

    /** Returns progress that is drawn only if a person is watching. */
    static Progress onTerminal(PrintWriter err) {
        Progress progress = new Progress(err);
        if (Terminal.isWatched()) {
            TimerTask draw = new TimerTask() {
                @Override
                public void run() {
                    progress.draw();
                }
            };
            progress.timer.schedule(draw, QUIET_MILLIS, TICK_MILLIS);
        }
        return progress;
    }

    synchronized void show(String work) {
        String safe = Terminal.safe(work);
        doing = safe.length() <= WIDTH ? safe : safe.substring(0, WIDTH - 1) + "…";
    }

    /** Clears the line, so that something else can be printed. */
    synchronized void hide() {
        doing = "";
        if (drawn > 0) {
            err.print("\r" + " ".repeat(drawn) + "\r");
            err.flush();
            drawn = 0;
        }
    }

    private synchronized void draw() {
        if (!doing.isEmpty()) {
            long tenths = (System.nanoTime() - start) / 100_000_000;
            String line = doing + ", " + tenths / 10 + "." + tenths % 10 + " s";
            err.print("\r" + line);
            err.flush();
            drawn = Math.max(drawn, line.length());
        }
    }

    @Override
    public void close() {
        timer.cancel();
        hide();
    }
}
