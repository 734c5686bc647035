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
    private ProgressBar bar = new ProgressBar();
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

    synchronized void show(String work, ProgressBar itsBar) {
        show(work);
        bar = itsBar;
    }

    synchronized void show(String work) {
        doing = Terminal.safe(work);
        bar = new ProgressBar();
    }

    private static String cut(String text, int width) {
        return text.length() <= width ? text : text.substring(0, width - 1) + "…";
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
            String measure = bar.text();
            String line = measure.isEmpty()
                    ? cut(doing, WIDTH) + ", " + tenths / 10 + "." + tenths % 10 + " s"
                    : cut(doing, WIDTH / 2) + " " + measure;
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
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
