package dev.thisway.build.sevendays;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A tile entity that is made of features, such as a door with a lock, or a canvas that shows a sign. It repeats its
 * block's id, and a canvas names the library of its sign, which is named after the prefab.
 */
final class CompositeEntity {
    // A feature is told by the game's hash of its class name.
    private static final int CANVAS = 0xc873f08d;
    private static final Set<Integer> PLAIN_FEATURES = Set.of(
            0x577c7b9f, // TEFeatureAreaRepair
            0xdb7a590a, // TEFeatureCombine
            0x52de2263, // TEFeatureDoor
            0x36074ff5, // TEFeatureExplodable
            0x8e173aac, // TEFeatureLandClaim
            0xae244a2a, // TEFeatureLockable
            0xedea1ce1, // TEFeatureLockPickable
            0x8ce3f8ed, // TEFeaturePickup
            0x371c8b68, // TEFeatureSignable
            0x2b98fcce); // TEFeatureStorage

    /** From this version on, the entity and each feature have a version of their own, and each feature a size. */
    private static final int OWN_VERSIONS = 18;

    private static final int GUID_BYTES = 16;

    /** The first version of a canvas with a quarter turn, which follows the sign's GUID and a byte for blending. */
    private static final int TURNED_CANVAS = 20;

    private final byte[] entry;
    private final List<Feature> features = new ArrayList<>();

    /** Where the size of all that follows is, counting itself, or -1 if the entry is not as the game writes it. */
    private int sizeAt = -1;

    /** @param sizeAt where its size is, which counts itself and is followed by its version */
    private record Feature(int hash, int sizeAt, int end) {
        int dataAt() {
            return sizeAt + Integer.BYTES + Short.BYTES;
        }
    }

    CompositeEntity(byte[] entry) {
        this.entry = entry;
        try {
            parse(new ByteCursor(entry, ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(Path.of(""))));
        } catch (BadInputException damaged) {
            // The game skips such an entity, so it is moved as it is.
            sizeAt = -1;
            features.clear();
        }
    }

    private void parse(ByteCursor in) throws BadInputException {
        boolean hasOwnVersions = TileEntities.versionOf(entry) >= OWN_VERSIONS;
        in.take(TileEntities.headerLength(entry) + (hasOwnVersions ? Short.BYTES : 0L));
        sizeAt = in.position();
        if (in.unsignedInt() != entry.length - sizeAt) {
            throw in.damage("expected its size");
        }
        in.take(Integer.BYTES);
        skipOwner(in);
        int count = hasOwnVersions ? in.unsignedByte() : 0;
        for (int i = 0; i < count; i++) {
            int hash = in.integer();
            int start = in.position();
            in.take(Math.max(0, in.unsignedInt() - Integer.BYTES));
            features.add(new Feature(hash, start, in.position()));
        }
    }

    /** An owner is a flag and, if that is set, a version and the names of a platform and of a user. */
    private static void skipOwner(ByteCursor in) throws BadInputException {
        if (in.unsignedByte() != 0) {
            in.take(1);
            in.take(CountedText.readLength(in));
            in.take(CountedText.readLength(in));
        }
    }

    boolean hasUnknownFeature() {
        return features.stream().anyMatch(feature -> feature.hash != CANVAS && !PLAIN_FEATURES.contains(feature.hash));
    }

    /** Returns the entry for a block that has become its twin, or been reflected onto itself. */
    byte[] mirrored(int oldId, int newId, MirrorPlane plane) {
        byte[] image = entry.clone();
        ByteBuffer copy = LittleEndian.view(image);
        if (sizeAt >= 0 && copy.getInt(sizeAt + Integer.BYTES) == oldId) {
            copy.putInt(sizeAt + Integer.BYTES, newId);
        }
        for (Feature feature : features) {
            int at = quarterTurnAt(feature);
            // The artwork's top must stay where it is, although the canvas's own x or y now points the other way.
            if (at >= 0 && (plane == MirrorPlane.X || plane == MirrorPlane.Y)) {
                copy.put(at, (byte) Math.floorMod((plane == MirrorPlane.X ? 0 : 2) - entry[at], 4));
            }
        }
        return image;
    }

    /** Returns where a canvas has the quarter turns of its artwork, or -1. */
    private int quarterTurnAt(Feature feature) {
        if (feature.hash != CANVAS || feature.dataAt() >= feature.end) {
            return -1;
        }
        int version = LittleEndian.view(entry).getChar(feature.dataAt() - Short.BYTES);
        int nameLength = entry[feature.dataAt()];
        int at = feature.dataAt() + 1 + nameLength + GUID_BYTES + 1;
        return version >= TURNED_CANVAS && nameLength >= 0 && at < feature.end ? at : -1;
    }

    /** Returns the entry with another library's name, if it has a sign from the old one. */
    byte[] withLibrary(String oldName, String newName) {
        // As Latin-1, text has a char for each byte.
        String bytes = new String(entry, ISO_8859_1);
        String before = new String(CountedText.bytesOf(oldName), ISO_8859_1);
        String after = new String(CountedText.bytesOf(newName), ISO_8859_1);
        Feature canvas = features.stream()
                .filter(feature -> feature.hash == CANVAS)
                .findFirst()
                .orElse(null);
        // In a layout that is not known, a sign's id is still told by the name before its GUID.
        int at = canvas != null
                ? canvas.dataAt()
                : sizeAt < 0 ? bytes.indexOf(before, 1 + Short.BYTES + 3 * Integer.BYTES) : -1;
        if (!bytes.startsWith(before, at) || at + before.length() + GUID_BYTES > entry.length) {
            return entry;
        }
        byte[] renamed = (bytes.substring(0, at) + after + bytes.substring(at + before.length())).getBytes(ISO_8859_1);
        if (canvas != null) {
            int growth = after.length() - before.length();
            ByteBuffer sizes = LittleEndian.view(renamed);
            sizes.putInt(sizeAt, sizes.getInt(sizeAt) + growth);
            sizes.putInt(canvas.sizeAt, sizes.getInt(canvas.sizeAt) + growth);
        }
        return renamed;
    }
}
