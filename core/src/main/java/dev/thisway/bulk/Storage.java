package dev.thisway.bulk;

/** The numbers of a batch: {@link #size} elements of {@link #width} components. */
sealed interface Storage permits Tiles, Interleaved {
    int size();

    int width();

    double get(int element, int component);

    void set(int element, int component, double value);
}
