package dev.thisway.text.table;

import dev.thisway.build.io.Workers;
import dev.thisway.text.table.CsvBatchWriter.Output;
import dev.thisway.text.table.CsvRows.Batch;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Converts batches on other threads while the caller reads on, and writes them in order. */
final class CsvPipeline implements AutoCloseable {
    /** The reader needs a core of its own, and cannot keep more than three workers busy. */
    private static final int WORKERS = Math.max(1, Math.min(3, Workers.CORES - 1));

    /** This bounds the memory. */
    private static final int MOST_PENDING = 8;

    /** A curve has one, since each row depends on the one before. Otherwise each pending batch has its own. */
    final List<CsvBatchWriter> writers = new ArrayList<>();

    private final ExecutorService workers;
    private final Queue<Future<Output>> pending = new ArrayDeque<>();
    private final Writer out;

    /** Held back until the first rows are good, so that a small bad table gives no output at all. */
    private String header;

    private long batches;

    CsvPipeline(CsvLayout layout, String header, Writer out) {
        this.header = header;
        this.out = out;
        int threads = layout.isCurve() ? 1 : WORKERS;
        for (int i = 0; i < (threads == 1 ? 1 : MOST_PENDING + 1); i++) {
            writers.add(new CsvBatchWriter(layout));
        }
        this.workers = Workers.start("convert", threads);
    }

    void add(Batch batch) throws IOException {
        CsvBatchWriter writer = writers.get((int) (batches++ % writers.size()));
        pending.add(workers.submit(() -> writer.convert(batch)));
        if (pending.size() > MOST_PENDING) {
            write(next());
        }
    }

    /** Throws what is wrong with the rows so far, if anything is, and writes no more. */
    void check(Batch last) throws IOException {
        while (!pending.isEmpty()) {
            next();
        }
        writers.get(0).convert(last);
    }

    void finish(Batch last) throws IOException {
        while (!pending.isEmpty()) {
            write(next());
        }
        write(writers.get(0).convert(last));
        out.flush();
    }

    private Output next() throws IOException {
        return Workers.await(pending.remove());
    }

    private void write(Output done) throws IOException {
        out.write(header);
        out.write(done.text, 0, done.length);
        header = "";
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
