package dev.thisway.text;

import dev.thisway.build.io.Workers;
import dev.thisway.text.CsvConverter.Summary;
import dev.thisway.text.CsvRows.Batch;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Converts batches on other threads while the caller reads on, and writes them in order. */
final class CsvPipeline implements AutoCloseable {
    /** The reader needs a core of its own, and cannot keep more than three workers busy. */
    private static final int WORKERS = Math.max(1, Math.min(3, Workers.CORES - 1));

    /** This bounds the memory. */
    private static final int MOST_PENDING = 8;

    private final ExecutorService workers = Workers.start("convert", WORKERS);
    private final Queue<Future<CsvBatchWriter>> pending = new ArrayDeque<>();
    private final CsvConverter converter;
    private final CsvLayout layout;
    private final Writer out;

    /** Held back until the first rows are good, so that a small bad table gives no output at all. */
    private String header;

    private long rows;
    private long normalised;
    private long unrolled;

    CsvPipeline(CsvConverter converter, CsvLayout layout, String header, Writer out) {
        this.converter = converter;
        this.layout = layout;
        this.header = header;
        this.out = out;
    }

    void add(Batch batch) throws IOException {
        pending.add(workers.submit(new CsvBatchWriter(converter, layout, batch)));
        if (pending.size() > MOST_PENDING) {
            write(next());
        }
    }

    /** Throws what is wrong with the rows so far, if anything is, and writes no more. */
    void check(Batch last) throws IOException {
        while (!pending.isEmpty()) {
            next();
        }
        new CsvBatchWriter(converter, layout, last).call();
    }

    Summary finish(Batch last) throws IOException {
        while (!pending.isEmpty()) {
            write(next());
        }
        write(new CsvBatchWriter(converter, layout, last).call());
        out.flush();
        return new Summary(rows, layout.head.line(), layout.passedThrough(), normalised, unrolled);
    }

    private CsvBatchWriter next() throws IOException {
        return Workers.await(pending.remove());
    }

    private void write(CsvBatchWriter done) throws IOException {
        out.write(header);
        out.write(done.text, 0, done.length);
        header = "";
        rows += done.rows();
        normalised += done.normalised;
        unrolled += done.unrolled;
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
