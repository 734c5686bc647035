package dev.thisway.build.luanti.lua;

/** Finds the line and column of a position. It counts on from the last one, since most questions come in order. */
final class LineCounter {
    private final byte[] bytes;
    private int counted;
    private int line = 1;
    private int lineStart;

    LineCounter(byte[] bytes) {
        this.bytes = bytes;
    }

    String placeOf(int position) {
        return "line " + lineOf(position) + ", column " + (position - lineStart + 1);
    }

    int lineOf(int position) {
        if (position < lineStart) {
            counted = 0;
            line = 1;
            lineStart = 0;
        }
        for (; counted < Math.min(position, bytes.length); counted++) {
            if (bytes[counted] == '\n') {
                line++;
                lineStart = counted + 1;
            }
        }
        return line;
    }
}
