package dev.thisway.build.minecraft.world;

import static dev.thisway.build.minecraft.world.MadeWorld.CW;
import static dev.thisway.build.minecraft.world.MadeWorld.finished;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.LossException;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionFileTest {
    private static final Compound CHUNK = finished(2, 5, "InhabitedTime:9L");

    @TempDir
    Path scratch;

    private MadeWorld world() throws IOException {
        return MadeWorld.at(scratch.resolve("w"));
    }

    static byte[] packed(Compound chunk, int method) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (method) {
            case 1 -> new GZIPOutputStream(bytes);
            case 2 -> new DeflaterOutputStream(bytes);
            case 4 -> new LZ4BlockOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(MadeWorld.plain(chunk));
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void readsEachCompressionInARegionAndBesideIt(int method) throws IOException {
        MadeWorld turned = world().chunk("region", 2, 5, method, packed(CHUNK, method))
                .chunk("region", 70, 0, 128 + method, new byte[0])
                .file("region/c.70.0.mcc", packed(finished(70, 0, "InhabitedTime:8L"), method))
                .turned(CW);
        assertThat(MadeWorld.text(turned.read("region", -6, 2)))
                .isEqualTo(MadeWorld.text(finished(-6, 2, "InhabitedTime:9L")));
        assertThat(turned.read("region", -1, 70).number("InhabitedTime")).isEqualTo(8L);
        assertThat(turned.contents()).containsOnlyKeys("level.dat", "region/r.-1.0.mca", "region/r.-1.2.mca");
    }

    @Test
    void theTimeMovesWithItsChunkAndTheFileIsPadded() throws IOException {
        ByteBuffer region =
                world().chunk("region", 2, 5, CHUNK).turned(CW).contents().get("region/r.-1.0.mca");
        assertThat(region.getInt(4 * (26 + 32 * 2))).isEqualTo(2 << 8 | 1);
        assertThat(region.getInt(4096 + 4 * (26 + 32 * 2))).isEqualTo(2 + 32 * 5 + 7);
        assertThat(region.limit()).isEqualTo(3 * 4096);
    }

    @Test
    void aLargeChunkGoesToAFileOfItsNewName() throws IOException {
        int[] noise = new Random(1).ints(16 * 20_000).toArray();
        MadeWorld turned = world().chunk("region", 2, 5, 130, new byte[0])
                .file("region/c.2.5.mcc", MadeWorld.zlib(CHUNK.with("Biomes", noise)))
                .turned(CW);
        ByteBuffer region = turned.contents().get("region/r.-1.0.mca");
        assertThat(List.of(region.getInt(8192), region.get(8196) & 0xFF)).containsExactly(1, 130);
        assertThat(NbtFile.read(turned.folder().resolve("region/c.-6.2.mcc"))
                        .root()
                        .require("Biomes", int[].class)[3])
                .isEqualTo(noise[0]);
    }

    @Test
    void aChecksumThatIsCutShortDoesNoHarm() throws IOException {
        byte[] whole = MadeWorld.zlib(CHUNK);
        assertThat(world().chunk("region", 2, 5, 2, Arrays.copyOf(whole, whole.length - 1))
                        .turned(CW)
                        .find("region", -6, 2))
                .isPresent();
    }

    @Test
    void eachDamagedChunkIsNamedAndIsALossToAllow() throws IOException {
        byte[] whole = MadeWorld.zlib(CHUNK);
        MadeWorld world = world().chunk("region", 2, 5, CHUNK)
                .chunk("region", 0, 0, 2, Arrays.copyOf(whole, 20))
                .chunk("region", 0, 1, 127, whole)
                .chunk("region", 0, 2, 130, new byte[0])
                .chunk("region", 0, 3, 4, whole)
                .chunk(
                        "region",
                        0,
                        4,
                        finished(0, 4, "sections:[{Y:0b,block_states:{palette:[{Name:a},{Name:b}],data:[L;1L]}}]"))
                .file("region/r.1.1.mca", new byte[] {0, 0, 2, 1})
                .file("region/r.2.2.mca", new byte[0])
                .file("region/r.3.3.mca", new byte[8192]);
        byte[] region = world.bytes("region/r.0.0.mca");
        ByteBuffer.wrap(region).putInt(4 * 9, 1 << 8 | 1).putInt(4 * 10, 999 << 8 | 1);
        world.file("region/r.0.0.mca", region);

        assertThat(world.losses(CW))
                .map(loss -> loss.replaceAll(" in region/r.0.0.mca| \\(.*", ""))
                .containsExactlyInAnyOrder(
                        "damaged chunk 0,0",
                        "damaged chunk 0,1",
                        "damaged chunk 0,2",
                        "damaged chunk 0,3",
                        "damaged chunk 0,4",
                        "damaged chunk 9,0",
                        "damaged chunk 10,0",
                        "damaged every chunk in region/r.1.1.mca");
        assertThatThrownBy(() -> world.turned(CW)).isInstanceOf(LossException.class);
        assertThat(scratch.toFile().list()).containsExactly("w");
        assertThat(world.allowing("damaged", CW).find("region", -6, 2)).isPresent();
    }

    @Test
    void aChunkThatInflatesPastTheLimitIsNotHeld() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes, new Deflater(1))) {
            for (int megabytes = 0; megabytes <= 128; megabytes++) {
                out.write(new byte[1 << 20]);
            }
        }
        assertThat(world().chunk("region", 0, 0, 2, bytes.toByteArray()).losses(CW))
                .containsExactly("damaged chunk 0,0 in region/r.0.0.mca (it is past the limit of 128 MB)");
    }

    @Test
    void aChunkFromBeforeTheFlatteningIsRefusedWithTheRemedy() throws IOException {
        MadeWorld world = world().chunk("region", 1, 1, MadeWorld.tags("{DataVersion:1343,Level:{xPos:1,zPos:1}}"));
        assertThatThrownBy(() -> world.allowing("all", CW))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("r.0.0.mca", "chunk 1,1 is from before 1.13", "Optimize World");
        assertThat(scratch.toFile().list()).containsExactly("w");
    }
}
