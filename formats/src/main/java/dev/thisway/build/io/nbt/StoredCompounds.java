package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

/**
 * The items of a list of compounds, checked but still in their stored form. Such lists hold nearly all of a file's
 * tags, and as objects would take several times the memory. An item is made anew each time it is asked for.
 */
final class StoredCompounds extends AbstractList<Object> implements RandomAccess {
    final byte[] bytes;
    final ByteOrder order;
    private final int[] starts;

    StoredCompounds(byte[] bytes, int[] starts, ByteOrder order) {
        this.bytes = bytes;
        this.starts = starts;
        this.order = order;
    }

    @Override
    public int size() {
        return starts.length;
    }

    @Override
    public Compound get(int index) {
        try {
            ByteCursor in = new ByteCursor(bytes, order, problem -> {
                throw new MalformedException("a changed list " + problem);
            });
            in.take(starts[index]);
            return new NbtReader(in).compound(0);
        } catch (BadInputException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean holds(String text) {
        return new String(bytes, ISO_8859_1).contains(text);
    }

    /** Changes each item, and stores it again before the next is made. */
    List<Object> changed(UnaryOperator<Compound> change) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length);
        NbtWriter writer = new NbtWriter(out, order);
        int[] newStarts = new int[size()];
        try {
            for (int i = 0; i < newStarts.length; i++) {
                newStarts[i] = out.size();
                writer.compound(change.apply(get(i)));
                writer.flush();
            }
        } catch (IOException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        return new StoredCompounds(out.toByteArray(), newStarts, order);
    }
}
