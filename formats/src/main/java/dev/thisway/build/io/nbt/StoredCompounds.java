package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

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

    String textOf(int index) {
        return new String(bytes, starts[index], lengthOf(index), ISO_8859_1);
    }

    private int lengthOf(int index) {
        return (index + 1 < starts.length ? starts[index + 1] : bytes.length) - starts[index];
    }

    boolean holds(String text) {
        return new String(bytes, ISO_8859_1).contains(text);
    }

    /** Shows each item to a test as its bytes, and makes only those that fail it. */
    void forEach(Predicate<StoredItem> settles, Consumer<Compound> otherwise) {
        StoredItem item = new StoredItem(bytes);
        for (int i = 0; i < starts.length; i++) {
            if (!isBigEndian() || !settles.test(item.at(starts[i]))) {
                otherwise.accept(get(i));
            }
        }
    }

    boolean holds(Watch watch) {
        StoredItem item = new StoredItem(bytes);
        for (int start : starts) {
            if (!isBigEndian() || item.at(start).holds(watch, List.of())) {
                return true;
            }
        }
        return false;
    }

    private boolean isBigEndian() {
        return order.equals(ByteOrder.BIG_ENDIAN);
    }

    /** Changes each item that is not patched. Most keep their length, and are stored again where they were. */
    List<Object> changed(@Nullable Predicate<StoredItem> patch, UnaryOperator<Compound> change) {
        byte[] patched = bytes.clone();
        StoredItem item = new StoredItem(patched);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        NbtWriter writer = new NbtWriter(out, order);
        Map<Integer, byte[]> resized = new HashMap<>();
        for (int i = 0; i < starts.length; i++) {
            if (patch == null || !isBigEndian() || !patch.test(item.at(starts[i]))) {
                byte[] stored = store(change.apply(get(i)), writer, out);
                if (stored.length == lengthOf(i)) {
                    System.arraycopy(stored, 0, patched, starts[i], stored.length);
                } else {
                    resized.put(i, stored);
                }
            }
        }
        StoredCompounds inPlace = new StoredCompounds(patched, starts, order);
        return resized.isEmpty() ? inPlace : inPlace.replacing(resized);
    }

    private static byte[] store(Compound item, NbtWriter writer, ByteArrayOutputStream out) {
        out.reset();
        try {
            writer.compound(item);
            writer.flush();
        } catch (IOException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        return out.toByteArray();
    }

    private StoredCompounds replacing(Map<Integer, byte[]> items) {
        int length = bytes.length;
        for (Map.Entry<Integer, byte[]> item : items.entrySet()) {
            length = Math.addExact(length, item.getValue().length - lengthOf(item.getKey()));
        }
        byte[] all = new byte[length];
        ByteBuffer out = ByteBuffer.wrap(all);
        int[] newStarts = new int[size()];
        for (int i = 0; i < newStarts.length; i++) {
            newStarts[i] = out.position();
            byte[] replacement = items.get(i);
            if (replacement == null) {
                out.put(bytes, starts[i], lengthOf(i));
            } else {
                out.put(replacement);
            }
        }
        return new StoredCompounds(all, newStarts, order);
    }
}
