package dev.thisway.cube;

import java.util.List;
import java.util.function.Predicate;

/**
 * A set of orientations, usually those that map a block onto itself. A block's top is its own +y, and its front its own
 * -z.
 *
 * @param mask has a bit set for the {@link Orientation#index()} of each member
 */
public record Symmetry(long mask) {
    /** Only the identity: a shape like a hand. */
    public static final Symmetry NONE = new Symmetry(1);

    /** All 48: a plain cube. */
    public static final Symmetry ALL = new Symmetry((1L << 48) - 1);

    /** The eight that keep the top up: a slab or a post. */
    public static final Symmetry UPRIGHT = generatedBy(Orientation.quarterTurns(Axis.Y, 1), Orientation.mirror(Axis.X));

    /** The identity and the mirror in x: a stair, a chair, a cube with a front. */
    public static final Symmetry LEFT_RIGHT = generatedBy(Orientation.mirror(Axis.X));

    public Symmetry {
        if (mask >>> 48 != 0) {
            throw new IllegalArgumentException("only bits 0 to 47 stand for orientations, got " + mask);
        }
    }

    /** Returns the orientations that pass a test. */
    public static Symmetry where(Predicate<Orientation> test) {
        long mask = 0;
        for (Orientation orientation : Orientation.all()) {
            mask |= test.test(orientation) ? bit(orientation) : 0;
        }
        return new Symmetry(mask);
    }

    /** Returns the identity and every product of the given orientations. */
    public static Symmetry generatedBy(Orientation... generators) {
        Symmetry group = new Symmetry(1);
        for (long before = 0; before != group.mask; ) {
            before = group.mask;
            for (Orientation member : Orientation.all()) {
                for (Orientation generator : group.contains(member) ? List.of(generators) : List.<Orientation>of()) {
                    group = new Symmetry(group.mask | bit(member.then(generator)));
                }
            }
        }
        return group;
    }

    private static long bit(Orientation orientation) {
        return 1L << orientation.index();
    }

    /**
     * Ranks how much an orientation disturbs a block, for choosing among states that fit equally well. It is 0 for the
     * identity. Keeping the top counts most, then keeping the front. Next comes undoing itself, so that mirroring a
     * build twice restores it.
     */
    public static int disturbance(Orientation difference) {
        int rank = difference.keeps(Direction.POS_Y) ? 0 : 1;
        rank = 2 * rank + (difference.keeps(Direction.NEG_Z) ? 0 : 1);
        rank = 2 * rank + (difference.equals(difference.inverse()) ? 0 : 1);
        rank = 2 * rank + (difference.keeps(Direction.POS_X) ? 0 : 1);
        return Orientation.all().size() * rank + difference.index();
    }

    public boolean contains(Orientation orientation) {
        return (mask & bit(orientation)) != 0;
    }

    /** Returns the members of both. */
    public Symmetry and(Symmetry other) {
        return new Symmetry(mask & other.mask);
    }

    /** Returns the members of either. */
    public Symmetry or(Symmetry other) {
        return new Symmetry(mask | other.mask);
    }

    /** Returns whether a member mirrors. */
    public boolean hasMirror() {
        return mask >>> Orientation.rotations().size() != 0;
    }
}
