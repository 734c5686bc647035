package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.thisway.build.BadInputException;
import dev.thisway.build.Finding;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import net.jpountz.lz4.LZ4Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFileTest {
    @TempDir
    Path folder;

    private static BinaryFixture fixture() {
        return new BinaryFixture(List.of(Item.part("A", CFrame.of(1, 2, 3))));
    }

    private static ByteBuffer property(String name) {
        return BinaryFixture.string(BinaryFixture.buffer().putInt(0), name);
    }

    private TurnedBuild mirror(byte[] bytes) throws IOException {
        return Builds.open(Files.write(folder.resolve("in.rbxm"), bytes), Pivot.ORIGIN)
                .turn(Moves.mirror(Axis.X));
    }

    private void assertRefused(byte[] bytes, String message) {
        assertThatThrownBy(() -> mirror(bytes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("in.rbxm: ", message);
    }

    @Test
    void unknownChunksAndTypesKeepTheirBytes() throws IOException {
        BinaryFixture fixture = fixture()
                .insert(BinaryFixture.chunk("NEW!", BinaryFixture.buffer().putLong(42)))
                .insert(BinaryFixture.chunk(
                        "PROP", property("Future").put((byte) 0x7F).putInt(7)))
                .insert(BinaryFixture.chunk("PROP", property("NameOnly")));
        List<ByteBuffer> before = BinaryFixture.chunksOf(fixture.toBytes());
        Saved saved = Saved.of(mirror(fixture.toBytes()), folder);
        List<ByteBuffer> after = BinaryFixture.chunksOf(saved.bytes);
        assertThat(saved.frame("A", "CFrame")).isEqualTo(CFrame.of(-1, 2, 3));
        after.set(2, before.get(2));
        assertThat(after).isEqualTo(before);
    }

    @Test
    void aSpatialPropertyInAnUnknownTypeIsReported() throws IOException {
        BinaryFixture fixture = fixture();
        fixture.chunks.set(
                2,
                BinaryFixture.chunk("PROP", property("CFrame").put((byte) 0x11).put(new byte[29])));
        TurnedBuild turned = mirror(fixture.toBytes());
        assertThat(turned.report().losses()).extracting(Finding::subject).containsExactly("Part.CFrame");
        assertThat(Saved.of(turned, folder).bytes).isEqualTo(fixture.toBytes());
    }

    private static byte[] zstd(byte[] plain, int claimed) {
        byte[] packed = Zstd.compress(plain);
        return BinaryFixture.chunk("PROP", packed.length, claimed, packed);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9_000_000})
    void aZstdChunkOfAnySizeIsReadAndStaysZstd(int padding) throws IOException {
        byte[] values = BinaryFixture.written(
                property("Velocity").put((byte) 0x0E).put((byte) 0x7F).put(new byte[11]));
        byte[] plain = Arrays.copyOf(values, values.length + padding);
        Saved saved =
                Saved.of(mirror(fixture().insert(zstd(plain, plain.length)).toBytes()), folder);
        assertThat(saved.vector("A", "Velocity")).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(BinaryFixture.chunksOf(saved.bytes).get(4).getInt(16)).isEqualTo(0x28B52FFD);
        assertRefused(fixture().insert(zstd(plain, plain.length - 1)).toBytes(), "ZSTD");
        assertRefused(fixture().insert(zstd(plain, 999_999_999)).toBytes(), "does not hold the 999999999 bytes");
    }

    @Test
    void aLargeLz4ChunkIsMeasuredBeforeItIsUnpacked() throws IOException {
        byte[] plain = new byte[9_000_000];
        new Random(1).ints(1000, 0, plain.length).forEach(at -> plain[at] = 1);
        byte[] packed = LZ4Factory.safeInstance().fastCompressor().compress(plain);
        IntFunction<byte[]> claiming = size -> fixture()
                .insert(BinaryFixture.chunk("SSTR", packed.length, size, packed))
                .toBytes();
        assertThat(mirror(claiming.apply(plain.length)).report().exact()).isOne();
        assertRefused(claiming.apply(plain.length + 1), "holds 9000000 bytes");
    }

    @Test
    void aFileCutAnywhereIsRefused() {
        byte[] whole = fixture().toBytes();
        for (int length = "<roblox!".length(); length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "cut short");
        }
    }

    @Test
    void sizesThatTheDataDoesNotFillAreRefused() {
        byte[] lz4 = {0x10, 'a'};
        assertRefused(
                fixture()
                        .insert(BinaryFixture.chunk("META", 2, 900_000_000, lz4))
                        .toBytes(),
                "holds 1 bytes");
        assertRefused(fixture().insert(BinaryFixture.chunk("META", 2, -1, lz4)).toBytes(), "past the limit");
        assertRefused(
                fixture()
                        .insert(BinaryFixture.chunk("META", 0, 900_000_000, lz4))
                        .toBytes(),
                "cut short");
        ByteBuffer manyParts = BinaryFixture.string(BinaryFixture.buffer().putInt(1), "Part")
                .put((byte) 0)
                .putInt(1 << 30);
        assertRefused(fixture().insert(BinaryFixture.chunk("INST", manyParts)).toBytes(), "cut short");
        assertRefused(
                fixture()
                        .insert(BinaryFixture.chunk(
                                "PROP", property("Tags").put((byte) 1).putInt(-1)))
                        .toBytes(),
                "cut short");
        byte[] header = fixture().toBytes();
        header[22] = 1;
        assertRefused(header, "claims 65537 instances");
    }

    @Test
    void damageIsNamed() {
        byte[] badOffset = {0x10, 'a', 9, 0, 0x00};
        assertRefused(
                fixture().insert(BinaryFixture.chunk("SSTR", 5, 5, badOffset)).toBytes(), "SSTR chunk at byte");
        ByteBuffer badId =
                property("PivotOffset").put((byte) 0x10).put((byte) 4).put(new byte[12]);
        assertRefused(fixture().insert(BinaryFixture.chunk("PROP", badId)).toBytes(), "rotation ids, found 4");
        BinaryFixture loop = fixture();
        loop.chunks.set(
                4,
                BinaryFixture.chunk(
                        "PRNT", BinaryFixture.buffer().put((byte) 0).putInt(1).putLong(0)));
        assertRefused(loop.toBytes(), "its own ancestor");
        loop.chunks.remove(4);
        assertRefused(loop.toBytes(), "parents for 0 of its 1 instances");
    }

    @ParameterizedTest
    @EnumSource
    void nestingIsReadUpToTheLimit(Encoding encoding) throws IOException {
        Item item = Item.part("A", CFrame.IDENTITY);
        for (int depth = 1; depth < InstanceTree.MAX_DEPTH; depth++) {
            item = new Item("Folder", "F").add(item);
        }
        assertThat(mirror(encoding.bytesOf(item)).report().exact()).isOne();
        assertRefused(encoding.bytesOf(new Item("Folder", "F").add(item)), "limit of 1000 levels");
    }

    @ParameterizedTest
    @EnumSource
    void damagedBytesGiveAResultOrAPlainError(Encoding encoding) throws IOException {
        byte[] whole = encoding.bytesOf(ExampleHut.model());
        Random random = new Random(6);
        int refused = 0;
        for (int attempt = 0; attempt < Integer.getInteger("fuzz", 400); attempt++) {
            byte[] bytes = whole.clone();
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : whole[random.nextInt(bytes.length)];
            try {
                assertThat(Saved.of(mirror(bytes), folder).size()).isPositive();
            } catch (BadInputException | UsageException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }
}
