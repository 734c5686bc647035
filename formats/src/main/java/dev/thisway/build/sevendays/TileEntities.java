package dev.thisway.build.sevendays;

import dev.thisway.build.Cause;
import dev.thisway.build.io.LittleEndian;
import java.util.Optional;
import java.util.Set;

/** What the game's types of tile entity hold besides their position. An entry starts with its type and its version. */
final class TileEntities {
    private static final int COMPOSITE = 25;

    /** Containers, signs, doors, workstations, lights and sleepers, which hold no other place and no direction. */
    private static final Set<Integer> PLAIN = Set.of(0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 20, 22);

    /** These hold the ends of their wires as places in the world. The game itself never saves one in a prefab. */
    private static final Set<Integer> POWERED = Set.of(15, 16, 17, 19, 21);

    /** The first version without the number of an entity after the position. */
    private static final int WITHOUT_ENTITY = 19;

    private TileEntities() {}

    static int typeOf(byte[] entry) {
        return Byte.toUnsignedInt(entry[0]);
    }

    static int versionOf(byte[] entry) {
        return LittleEndian.view(entry).getChar(1);
    }

    static boolean isComposite(byte[] entry) {
        return typeOf(entry) == COMPOSITE;
    }

    /** Returns the length of what all types have: type, version, position, an entity's number and a time. */
    static int headerLength(byte[] entry) {
        return 1
                + Short.BYTES
                + 3 * Integer.BYTES
                + (versionOf(entry) < WITHOUT_ENTITY ? Integer.BYTES : 0)
                + Long.BYTES;
    }

    /** Returns why moving an entry may not be enough. */
    static Optional<Cause> doubtOf(byte[] entry) {
        int type = typeOf(entry);
        if (POWERED.contains(type)) {
            return Optional.of(PrefabCause.WIRING);
        }
        boolean isKnown = isComposite(entry)
                ? !new CompositeEntity(entry).hasUnknownFeature()
                : PLAIN.contains(type) || entry.length <= headerLength(entry);
        return isKnown ? Optional.empty() : Optional.of(PrefabCause.ENTITIES);
    }
}
