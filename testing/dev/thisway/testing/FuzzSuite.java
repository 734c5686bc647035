package dev.thisway.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs fuzz targets on their seeds, whole and damaged. {@code testing/fuzz} gives the same targets to Jazzer. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class FuzzSuite {
    private static final int DAMAGED_COPIES = 60;

    public abstract List<FuzzTarget> targets();

    @ParameterizedTest
    @MethodSource("targets")
    void readsItsSeeds(FuzzTarget target, @TempDir Path scratch) throws IOException {
        List<byte[]> seeds = target.seeds().make(scratch);
        assertThat(seeds).isNotEmpty();
        for (int i = 0; i < seeds.size(); i++) {
            assertThat(target.parser().reads(seeds.get(i), scratch))
                    .as("seed %d", i)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void readsOrRefusesDamagedSeeds(FuzzTarget target, @TempDir Path scratch) throws IOException {
        List<byte[]> seeds = target.seeds().make(scratch);
        Random random = new Random(1);
        for (int i = 0; i < DAMAGED_COPIES; i++) {
            byte[] seed = seeds.get(i % seeds.size());
            byte[] damaged = Arrays.copyOf(seed, i % 4 == 0 ? 1 + random.nextInt(seed.length) : seed.length);
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            assertThatNoException()
                    .as(() -> HexFormat.of().formatHex(damaged))
                    .isThrownBy(() -> target.parser().reads(damaged, scratch));
        }
    }

    /** Returns a file of the checkout, such as {@code examples/hut.rbxm}. */
    public static byte[] projectFile(String path) throws IOException {
        return Files.readAllBytes(Path.of(System.getProperty("thisway.root"), path));
    }
}
