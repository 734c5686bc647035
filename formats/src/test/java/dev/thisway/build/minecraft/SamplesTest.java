package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Build;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real files from many writers. */
class SamplesTest {

    private static byte[] unpacked(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return in.readAllBytes();
        }
    }

    @Test
    void withNoMoveEveryByteIsKept(@TempDir Path folder) throws IOException {
        for (Path sample : Fixtures.samples()) {
            Path copy = folder.resolve(sample.getFileName());
            Builds.open(sample).turn(Moves.NONE).write(copy);
            assertThat(Arrays.mismatch(unpacked(copy), unpacked(sample)))
                    .as("%s", sample)
                    .isEqualTo(-1);
        }
    }

    @Test
    void neighboursAgreeAfterEveryUntippedTurnAndVanillaLosesNothingUpright() throws IOException {
        Set<String> tested = new TreeSet<>();
        for (Path sample : Fixtures.samples()) {
            MinecraftBuild build = (MinecraftBuild) Builds.open(sample);
            Map<String, Integer> facts = NeighbourFacts.count(build.saved());
            tested.addAll(facts.keySet());
            boolean vanilla = build.saved().states().stream().allMatch(state -> BlockState.isVanilla(state.name()));
            for (Orientation turn : Orientation.all().stream()
                    .filter(any -> any.top().axis() == Axis.Y)
                    .toList()) {
                TurnedBuild turned = build.turn(Moves.of(turn, Sides.COMPASS));
                assertThat(NeighbourFacts.count(Fixtures.savedOf(turned)))
                        .as("%s %s", sample, turn)
                        .isEqualTo(facts);
                if (vanilla && turn.keeps(Sides.UP)) {
                    assertThat(turned.report().losses())
                            .as("%s %s", sample, turn)
                            // One sorter has railway points, which some turns set the other way.
                            .allMatch(loss -> loss.subject().equals("minecraft:rail")
                                    && sample.endsWith("storage_thingy.litematic"));
                }
            }
        }
        assertThat(tested)
                .contains(
                        "chest true",
                        "stairs true",
                        "door true",
                        "bed true",
                        "head true",
                        "button true",
                        "lever true",
                        "rail true");
    }

    @Test
    void patchingBlockEntitiesInPlaceEqualsUnpackingThem() throws IOException {
        for (Path sample : Fixtures.samples()) {
            NbtFile unpacked = NbtFile.read(sample);
            unpackAll(unpacked.root());
            Build slow = new MinecraftBuild(
                    sample,
                    new TagStorage.Binary(unpacked),
                    MinecraftFormat.read(unpacked.root()),
                    List.of(),
                    List.of());
            Moves moves = Moves.cw(Axis.X).thenMirror(Axis.Z);
            assertThat(Arrays.mismatch(bytesOf(Builds.open(sample).turn(moves)), bytesOf(slow.turn(moves))))
                    .as("%s", sample)
                    .isEqualTo(-1);
        }
    }

    private static void unpackAll(Compound tags) {
        tags.toMap().values().stream().filter(Compound.class::isInstance).forEach(tag -> unpackAll((Compound) tag));
    }

    private static byte[] bytesOf(TurnedBuild turned) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new NbtFile("", Fixtures.savedOf(turned).toRoot(), Packing.NONE).writeTo(bytes);
        return bytes.toByteArray();
    }

    @Test
    void framesAndPaintingsKeepTheirWalls() throws IOException {
        for (String name : List.of("island.litematic", "Evaluator.schem", "brewer.litematic")) {
            MinecraftBuild build = (MinecraftBuild) Builds.open(Shared.path("minecraft/samples/" + name));
            List<String> walls = wallsOf(build.saved(), true);
            assertThat(walls).hasSizeGreaterThan(7).doesNotContain("minecraft:air");
            for (Orientation turn : List.of(
                    Orientation.mirror(Axis.X),
                    Orientation.quarterTurns(Axis.Y, 1),
                    Orientation.quarterTurns(Axis.Z, 2))) {
                assertThat(wallsOf(Fixtures.savedOf(build.turn(Moves.of(turn, Sides.COMPASS))), true))
                        .isEqualTo(walls);
            }
            assertThat(wallsOf(Fixtures.savedOf(build.turn(Moves.cw(Axis.X))), false))
                    .isEqualTo(wallsOf(build.saved(), false));
        }
    }

    /** Returns the block behind each frame, and behind each cell of the sample's painting of 4 x 3. */
    private static List<String> wallsOf(SavedBuild saved, boolean withPaintings) {
        Contents contents = Contents.of(saved, new Tally());
        List<String> walls = new ArrayList<>();
        for (Entity entity : contents.entities().stream().filter(Entity::hangs).toList()) {
            boolean painting = entity.id().endsWith("painting");
            Direction facing = (painting ? Sides.HORIZONTAL : Sides.NUMBERED)
                    .get(entity.data().integer("Facing"));
            List<String> behind = new ArrayList<>();
            for (int i = 0; i < (!painting ? 1 : withPaintings ? 12 : 0); i++) {
                Cell cell = entity.anchor().minus(facing.toCell());
                if (painting) {
                    Cell right = Sides.clockwise(facing).opposite().toCell();
                    cell = cell.plus(new Cell(right.x() * (i % 4 - 1), i / 4 - 1, right.z() * (i % 4 - 1)));
                }
                behind.add(BuildTurn.blockAt(contents.blocks(), cell, Compound.EMPTY.with("id", "minecraft:air"))
                        .name());
            }
            behind.stream().sorted().forEach(walls::add);
        }
        return walls;
    }
}
