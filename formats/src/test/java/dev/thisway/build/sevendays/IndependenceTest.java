package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Evidence for a plane counts by the prefabs that give it, and not by how often one of them repeats a block. */
class IndependenceTest extends InstallTestBase {
    private boolean isKnown(String name) throws IOException {
        return BlockFacts.of(name, game()).orElseThrow().ownMirror().isPresent();
    }

    private void define(String... models) throws IOException {
        mod("game/Mods/a", "<append xpath='/blocks'>" + String.join("", models) + "</append>");
    }

    /** Saves rooms with a block in the middle. Their floors and ceilings all differ, and are alike left and right. */
    private void saveRooms(String block, int first, int rooms, BiConsumer<RawPrefab, Integer> more) throws IOException {
        RawPrefab house = new RawPrefab(19, 3, 3, 4 * rooms);
        for (int room = 0; room < rooms; room++) {
            int z = 4 * room + 1;
            house.put(1, 1, z, block, 0);
            for (int bit = 0; bit < 6; bit++) {
                for (int x = 0; x < 3; x++) {
                    house.put(
                            x, 2 * (bit / 3), z + bit % 3 - 1, ((first + room) >> bit) % 2 == 0 ? "plank" : "brick", 0);
                }
            }
            more.accept(house, z);
        }
        house.write(Files.createDirectories(file("game/Data/Prefabs")).resolve(block + first + ".tts"));
    }

    @ParameterizedTest
    @CsvSource({"1, 12, false", "2, 6, false", "3, 4, true"})
    void aPropWithNoBackNeedsThreePrefabs(int prefabs, int rooms, boolean isKnown) throws IOException {
        for (int prefab = 0; prefab < prefabs; prefab++) {
            saveRooms("stool", prefab * rooms, rooms, (house, z) -> {});
        }
        assertThat(isKnown("stool")).isEqualTo(isKnown);
    }

    /** One prefab has as many walls at its east as the others together have at its west. */
    @ParameterizedTest
    @CsvSource({"5, true", "12, false"})
    void onePrefabsRoomsDoNotOutvoteTheWallsOfMany(int prefabs, boolean isKnown) throws IOException {
        saveRooms("stool", 32, prefabs, (house, z) -> house.put(2, 1, z, "brick", 0));
        for (int prefab = 0; prefab < prefabs; prefab++) {
            saveRooms("stool", prefab, 1, (house, z) -> house.put(0, 1, z, "brick", 0));
        }
        assertThat(isKnown("stool")).isEqualTo(isKnown);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void twoPairsSettleAShapeUnlessTheyMayBeRepeats(int rotation, boolean isGuess) throws IOException {
        RawPrefab house = new RawPrefab(19, 7, 1, 12);
        for (int row = 0; row < 2; row++) {
            String wall = row == 0 ? "brick" : "plank";
            house.put(0, 0, 6 * row, "woodShapes:fin", rotation).put(6, 0, 6 * row, "woodShapes:fin", 3 * rotation);
            house.put(1, 0, 6 * row + 1, wall, 24).put(5, 0, 6 * row + 1, wall, 24);
        }
        house.write(Files.createDirectories(file("game/Data/Prefabs")).resolve("house.tts"));
        assertThat(isKnown("woodShapes:fin")).isNotEqualTo(isGuess);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"ModelOffset=0,1,0.3 | true", "ModelOffset=0.3,0,0 | false", "MultiBlockDim=2,1,1 | false"})
    void aModelFileKeepsXWhileItIsAsWideAndAsCentred(String change, boolean isKnown) throws IOException {
        define(model("lamp", "Model=1lamp", "SymType=1"), model("other", "Model=1lamp", change));
        assertThat(isKnown("other")).isEqualTo(isKnown);
    }
}
