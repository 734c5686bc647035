package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NbtTest {
    @TempDir
    private Path folder;

    private NbtFile read(byte[] bytes) throws IOException {
        return NbtFile.read(Files.write(folder.resolve("a.nbt"), bytes));
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }

    @Test
    void everyByteSurvives() throws IOException {
        byte[] bytes = hex("0a 0001 52"
                + "01 0001 7a ff  02 0001 62 0102  03 0001 63 fffffffe  04 0001 64 0000000100000000"
                + "05 0001 65 7fc12345  06 0001 66 7ff8000000012345" // NaNs with payloads
                + "08 0001 67 000a c080 f09f9880 eda0bd ff" // modified UTF-8, standard UTF-8, and neither
                + "09 0001 68 08 00000000  09 0001 69 00 00000000" // empty lists with and without a type
                + "07 0001 6a 00000001 05  0b 0001 6b 00000001 00000006  0c 0001 6c 00000001 0000000000000007"
                + "0a 0001 6d 00  01 0001 7a 01" // a repeated key
                + "00");
        NbtFile file = read(bytes);
        assertThat(file.toBytes()).isEqualTo(bytes);
        assertThat(file.root().integer("z")).isEqualTo(1);
        Fixtures.assertSame(
                file.root().without("z", "e", "f", "g"),
                "{b:258s,c:-2,d:4294967296L,h:[],i:[],j:[B;5],k:[I;6],l:[L;7],m:{}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0a0000 070000 70000000 00 | ends early
            0a0000 0c0000 7fffffff 00 | limit of 2000000000 bytes
            0a0000 090000 0a 7fffffff 00 | limit of 67108864 tags
            0a0000 090000 00 00000002 00 | have no type
            0a0000 0b0000 ffffffff 00 | expected a length
            0a0000 0d0000 00 | expected a tag type
            0a0000 00 01 | more data follows
            0a0000 00 00 010000 05 00 | more data follows
            """)
    void claimsAreNotBelieved(String bytes, String problem) {
        assertThatThrownBy(() -> read(hex(bytes)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(problem);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4096})
    void zerosAfterTheRootAreLeftOut(int count) throws IOException {
        String root = "0a0000 01 0001 61 05 00";
        assertThat(read(hex(root + "00".repeat(count))).toBytes()).isEqualTo(hex(root));
    }

    @Test
    void endlessZerosAreNotRead() {
        assertThatThrownBy(() -> read(hex("0a0000 00" + "00".repeat(4097)))).hasMessageContaining("more data follows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0a0000", "0900000001"})
    void deepNestingIsRefused(String level) {
        byte[] bytes = hex("0a0000" + (level.startsWith("09") ? "090000" : "") + level.repeat(100_000));
        assertThatThrownBy(() -> read(bytes)).hasMessageContaining("nest past the limit");
    }

    @Test
    void eitherByteOrderGivesTheSameTags() throws IOException {
        byte[] big = hex("0a 0001 52  02 0001 61 0102  05 0001 62 7fc12345  0b 0001 63 00000001 00000006"
                + "09 0001 64 0a 00000001  0c 0001 65 00000001 0000000000000007  08 0001 66 0002 6869 00  00");
        byte[] little = hex("0a 0100 52  02 0100 61 0201  05 0100 62 4523c17f  0b 0100 63 01000000 06000000"
                + "09 0100 64 0a 01000000  0c 0100 65 01000000 0700000000000000  08 0100 66 0200 6869 00  00");
        NbtFile file = NbtFile.read(little, ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(folder));
        Fixtures.assertSame(file.root().without("b"), "{a:258s,c:[I;6],d:[{e:[L;7],f:hi}]}");
        assertThat(file.withRoot(file.root().updateChildren("d", item -> item)).toBytes())
                .isEqualTo(little);
        assertThat(new NbtFile("R", file.root(), Packing.NONE).toBytes()).isEqualTo(big);
    }

    @Test
    void compoundsCanFollowEachOther() throws IOException {
        byte[] two = hex("0a0000 03 0100 61 01000000 00  0a0000 03 0100 61 02000000 00");
        ByteCursor in = new ByteCursor(two, ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(folder));
        assertThat(NbtFile.readNext(in).root().integer("a")).isEqualTo(1);
        assertThat(NbtFile.readNext(in).root().integer("a")).isEqualTo(2);
        assertThat(in.isAtEnd()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 6, 9})
    void aBuildInZlibIsWrittenBackInZlib(int level) throws IOException {
        Path gzip = ExampleCottage.write(folder.resolve("gzip.schem"));
        Path zlib = folder.resolve("zlib.schem");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzip));
                OutputStream out = new DeflaterOutputStream(Files.newOutputStream(zlib), new Deflater(level))) {
            in.transferTo(out);
        }
        Builds.open(gzip).turn(Moves.mirror(Axis.X)).overwrite(gzip);
        Builds.open(zlib).turn(Moves.mirror(Axis.X)).overwrite(zlib);
        try (InputStream expected = new GZIPInputStream(Files.newInputStream(gzip));
                InputStream actual = new InflaterInputStream(Files.newInputStream(zlib))) {
            assertThat(actual.readAllBytes()).isEqualTo(expected.readAllBytes());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZLIB"})
    void everyCutOfAFileIsRefusedAndStrayBytesAfterItAreNot(Packing packing) throws IOException {
        byte[] whole = new NbtFile("", Snbt.parse("{a:[I;1,2,3],b:{c:text}}"), packing).toBytes();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(BadInputException.class);
        }
        assertThat(read(Arrays.copyOf(whole, whole.length + 5)).root().size()).isEqualTo(2);
        whole[whole.length - 2]++;
        assertThatThrownBy(() -> read(whole)).hasMessageContaining("damaged");
    }

    @Test
    void aGzipStreamThatWasFlushedButNotFinishedOpensIfItsTagsAreWhole() throws IOException {
        byte[] tags = new NbtFile("", Snbt.parse("{a:1,b:{c:text}}"), Packing.NONE).toBytes();
        assertThat(read(flushed(tags)).root().size()).isEqualTo(2);
        assertThatThrownBy(() -> read(flushed(Arrays.copyOf(tags, tags.length - 1))))
                .hasMessageContaining("cut short");
    }

    private static byte[] flushed(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed, true)) {
            out.write(plain);
            out.flush();
            return packed.toByteArray();
        }
    }

    @Test
    void damageToAnyTagEndsInAPlainMessageOrAResult() throws IOException {
        Path source = ExampleCottage.write(folder.resolve("a.schem"));
        Random random = new Random(8);
        int refused = 0;
        for (String name : List.of("b.schem", "b.litematic", "b.nbt")) {
            Path file = Builds.open(source)
                    .turn(Moves.NONE)
                    .allow("format")
                    .write(folder.resolve(name))
                    .files()
                    .get(0);
            byte[] sound = new NbtFile("", NbtFile.read(file).root(), Packing.NONE).toBytes();
            for (int run = 0; run < 300; run++) {
                byte[] damaged = sound.clone();
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(random.nextBoolean() ? 13 : 256);
                try {
                    Build build = Builds.open(Files.write(file, damaged));
                    build.describe();
                    Fixtures.savedOf(build.turn(Moves.of(Orientation.all().get(run % 48), Sides.COMPASS)))
                            .toRoot();
                } catch (BadInputException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(100, 800);
    }
}
