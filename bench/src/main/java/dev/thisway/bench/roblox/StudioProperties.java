package dev.thisway.bench.roblox;

import dev.thisway.roblox.NormalId;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The properties that Studio saves for a part beyond those of {@link Places}. */
final class StudioProperties {
    private StudioProperties() {}

    static void write(Chunks chunks, int id, int rows) throws IOException {
        for (NormalId face : NormalId.values()) {
            words(chunks, id, face + "SurfaceInput", 0x12, rows, 0);
            words(chunks, id, face + "ParamA", 0x04, rows, Integer.rotateLeft(Float.floatToIntBits(-0.5f), 1));
            words(chunks, id, face + "ParamB", 0x04, rows, Integer.rotateLeft(Float.floatToIntBits(0.5f), 1));
        }
        words(chunks, id, "shape", 0x12, rows, 1);
        words(chunks, id, "formFactorRaw", 0x12, rows, 1);
        words(chunks, id, "Material", 0x12, rows, 256);
        zeros(chunks, id, 0x01, 4 * rows, "AttributesSerialize", "Tags", "MaterialVariantSerialized");
        zeros(chunks, id, 0x02, rows, "AudioCanCollide", "CanCollide", "CanQuery", "CanTouch", "CastShadow");
        zeros(chunks, id, 0x02, rows, "DefinesCapabilities", "EnableFluidForces", "Locked", "Massless");
        zeros(chunks, id, 0x03, 4 * rows, "CollisionGroupId", "RootPriority");
        zeros(chunks, id, 0x04, 4 * rows, "Reflectance", "Transparency");
        zeros(chunks, id, 0x19, rows, "CustomPhysicalProperties");
        zeros(chunks, id, 0x1B, 8 * rows, "SourceAssetId");
        zeros(chunks, id, 0x1F, 16 * rows, "HistoryId");
        zeros(chunks, id, 0x21, 8 * rows, "Capabilities");
        chunks.property(id, "CollisionGroup", 0x01, body -> {
            for (int row = 0; row < rows; row++) {
                Chunks.string(body, "Default");
            }
        });
        Random random = new Random(id);
        for (String name : List.of("Color3uint8", "UniqueId")) {
            boolean isId = name.equals("UniqueId");
            byte[] noise = new byte[4 * rows];
            random.nextBytes(noise);
            chunks.property(
                    id, name, isId ? 0x1F : 0x1A, body -> body.put(Arrays.copyOf(noise, (isId ? 16 : 3) * rows)));
        }
    }

    private static void words(Chunks chunks, int id, String name, int type, int rows, int word) throws IOException {
        int[] words = new int[rows];
        Arrays.fill(words, word);
        chunks.property(id, name, type, body -> Chunks.interleave(body, words));
    }

    private static void zeros(Chunks chunks, int id, int type, int bytes, String... names) throws IOException {
        for (String name : names) {
            chunks.property(id, name, type, body -> body.put(new byte[bytes]));
        }
    }
}
