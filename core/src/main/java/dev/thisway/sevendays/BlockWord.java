package dev.thisway.sevendays;

/** Where the fields lie in the 32 bits that hold one block. Each {@code with} keeps all other bits. */
public enum BlockWord {
    /** Prefab versions 13 to 17, Alpha 17 to 21: the id in bits 0-14, the rotation in 15-19, meta in 20-23. */
    ALPHA(15, 20),
    /** Prefab versions 18 and 19, from game 1.0: the id in bits 0-15, the rotation in 16-20, meta in 22-25. */
    CURRENT(16, 22);

    private static final int ROTATION_MASK = 31;
    private static final int META_MASK = 15;
    private static final int CHILD_BIT = 1 << 30;
    private static final int DECAL_BIT = 1 << 31;

    private final int rotationShift;
    private final int metaShift;

    BlockWord(int rotationShift, int metaShift) {
        this.rotationShift = rotationShift;
        this.metaShift = metaShift;
    }

    /** Returns the largest id that the word has room for. */
    public int largestId() {
        return (1 << rotationShift) - 1;
    }

    /** Returns the block's id, which is 0 for air. */
    public int id(int word) {
        return word & largestId();
    }

    public int withId(int word, int id) {
        return with(word, 0, largestId(), id);
    }

    /** Returns the rotation as the game draws it: see {@link BlockRotation#fromBits}. */
    public BlockRotation rotation(int word) {
        return BlockRotation.fromBits(word >>> rotationShift);
    }

    /** Returns whether the rotation bits are 28 to 31, as only those of air and small plants are. */
    public boolean hasSpareRotation(int word) {
        return (word >>> rotationShift & ROTATION_MASK) >= BlockRotation.COUNT;
    }

    public int withRotation(int word, BlockRotation rotation) {
        return with(word, rotationShift, ROTATION_MASK, rotation.index());
    }

    /** Returns 0 to 15. For a block with a decal it is the {@link BlockFace} of the world that bears it. */
    public int meta(int word) {
        return word >>> metaShift & META_MASK;
    }

    public int withMeta(int word, int meta) {
        return with(word, metaShift, META_MASK, meta);
    }

    /** Returns whether this is a further cell of a multi-block. Its rotation bits are then no rotation. */
    public boolean isChild(int word) {
        return (word & CHILD_BIT) != 0;
    }

    /** Returns whether the block bears a decal, on the face that {@link #meta} gives. */
    public boolean hasDecal(int word) {
        return (word & DECAL_BIT) != 0;
    }

    private static int with(int word, int shift, int mask, int value) {
        if (value < 0 || value > mask) {
            throw new IllegalArgumentException("expected 0 to " + mask + ", got " + value);
        }
        return (word & ~(mask << shift)) | value << shift;
    }
}
