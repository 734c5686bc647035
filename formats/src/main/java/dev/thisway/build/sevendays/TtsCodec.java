package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.sevendays.BlockWord;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes {@code .tts} files from version 13 on. */
final class TtsCodec {
    /** A word, a density and a damage value. */
    private static final int CELL_BYTES = 7;

    private static final int PAINT_BYTES = 8;
    private static final int WATER_BYTES = 2;

    /** Cells are copied between bytes and numbers this many at a time. */
    private static final int CHUNK = 1 << 12;

    private TtsCodec() {}

    /** Reads what follows the header. */
    static Tts read(Path file, ByteCursor in, TtsHeader header) throws IOException {
        int cells = header.grid().cellCount();
        in.within("blocks").require((long) CELL_BYTES * cells);
        return new Tts(
                header,
                readBlocks(file, in, header),
                in.bytes(cells),
                readDamage(in, cells),
                MaskedRecords.read(in, cells, PAINT_BYTES, "paint"),
                header.hasWater() ? MaskedRecords.read(in, cells, WATER_BYTES, "water") : CellRecords.none(cells),
                PositionedRecords.read(in, PositionedRecords.TILE_ENTITIES),
                header.hasTriggers()
                        ? PositionedRecords.read(in, PositionedRecords.TRIGGERS)
                        : PositionedRecords.none(PositionedRecords.TRIGGERS),
                in.bytes(in.remaining()));
    }

    private static short[] readDamage(ByteCursor in, int cells) throws IOException {
        short[] damage = new short[cells];
        byte[] bytes = new byte[Short.BYTES * CHUNK];
        ShortBuffer view = LittleEndian.view(bytes).asShortBuffer();
        for (int start = 0; start < cells; start += CHUNK) {
            int count = Math.min(CHUNK, cells - start);
            in.fill(bytes, 0, Short.BYTES * count);
            view.get(0, damage, start, count);
        }
        return damage;
    }

    private static Blocks<Integer> readBlocks(Path file, ByteCursor in, TtsHeader header) throws IOException {
        short[] cells = new short[header.grid().cellCount()];
        Palette<Integer> palette = new Palette<>();
        byte[] bytes = new byte[Integer.BYTES * CHUNK];
        IntBuffer words = LittleEndian.view(bytes).asIntBuffer();
        int[] chunk = new int[CHUNK];
        Numbering numbering = new Numbering(file, palette, header.word());
        for (int start = 0; start < cells.length; start += CHUNK) {
            int count = Math.min(CHUNK, cells.length - start);
            in.fill(bytes, 0, Integer.BYTES * count);
            words.get(0, chunk, 0, count);
            numbering.number(chunk, count, cells, start);
        }
        return new Blocks<>(new Layout.Dense(header.grid()), palette.states(), cells);
    }

    /** Keeps recent words in front of the palette, which would box each one. */
    private static final class Numbering {
        private static final int SLOT_BITS = 15;

        private final Path file;
        private final Palette<Integer> palette;
        private final BlockWord form;
        private final int[] words = new int[1 << SLOT_BITS];
        private final short[] numbers = new short[1 << SLOT_BITS];

        Numbering(Path file, Palette<Integer> palette, BlockWord form) throws BadInputException {
            this.file = file;
            this.palette = palette;
            this.form = form;
            // Every slot starts out saying that plain air has the number 0.
            numbers[0] = palette.numberOf(0, file);
        }

        void number(int[] chunk, int count, short[] cells, int start) throws BadInputException {
            for (int i = 0; i < count; i++) {
                int word = chunk[i];
                int slot = (word * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
                if (words[slot] != word) {
                    remember(word, slot);
                }
                cells[start + i] = numbers[slot];
            }
        }

        private void remember(int word, int slot) throws BadInputException {
            words[slot] = word;
            // The game rebuilds a multi-block's further cells from its anchor, and saves them as air.
            numbers[slot] = palette.numberOf(form.isChild(word) ? 0 : word, file);
        }
    }

    static void write(Tts tts, OutputStream out) throws IOException {
        out.write(tts.header().toBytes());
        writeBlocks(tts.blocks(), out);
        out.write(tts.density());
        byte[] bytes = new byte[Short.BYTES * CHUNK];
        ShortBuffer view = LittleEndian.view(bytes).asShortBuffer();
        for (int start = 0; start < tts.damage().length; start += CHUNK) {
            int count = Math.min(CHUNK, tts.damage().length - start);
            view.put(0, tts.damage(), start, count);
            out.write(bytes, 0, Short.BYTES * count);
        }
        MaskedRecords.write(tts.paint(), out);
        if (tts.header().hasWater()) {
            MaskedRecords.write(tts.water(), out);
        }
        tts.tileEntities().write(out);
        if (tts.header().hasTriggers()) {
            tts.triggers().write(out);
        }
        out.write(tts.strayBytes());
    }

    private static void writeBlocks(Blocks<Integer> blocks, OutputStream out) throws IOException {
        List<Integer> palette = blocks.palette();
        int[] words = new int[palette.size()];
        for (int number = 0; number < words.length; number++) {
            words[number] = palette.get(number);
        }
        int[] chunk = new int[CHUNK];
        byte[] bytes = new byte[Integer.BYTES * CHUNK];
        IntBuffer view = LittleEndian.view(bytes).asIntBuffer();
        int cells = blocks.layout().cellCount();
        for (int start = 0; start < cells; start += CHUNK) {
            int count = Math.min(CHUNK, cells - start);
            blocks.lookUp(words, start, count, chunk);
            view.put(0, chunk, 0, count);
            out.write(bytes, 0, Integer.BYTES * count);
        }
    }
}
