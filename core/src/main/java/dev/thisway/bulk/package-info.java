/**
 * Many points, rotations or frames at once, with the processor's vector instructions. Start with {@link
 * dev.thisway.bulk.Points}, {@link dev.thisway.bulk.Rotations} and {@link dev.thisway.bulk.Frames}.
 *
 * <p>A batch is mutable and has a fixed size. {@code allocate} makes one with storage of its own, which is the fastest,
 * and {@code wrap} makes one over the caller's {@link dev.thisway.bulk.Memory}. The two kinds mix freely.
 *
 * <p>An operation works element by element and writes to its last argument, which it returns. That may be one of its
 * inputs. If the sizes differ, it throws an {@link java.lang.IllegalArgumentException} and writes nothing. An element
 * with a NaN gives a NaN in that element of the result, and nowhere else.
 *
 * <p>Several threads may read a batch at once, as long as none writes to it.
 */
package dev.thisway.bulk;
