package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.LossException;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.Verdict;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
class LossesTest {
    private static final Moves MIRROR = Moves.mirror(Axis.Z);

    private final Encoding encoding;

    @TempDir
    Path folder;

    LossesTest(Encoding encoding) {
        this.encoding = encoding;
    }

    private TurnedBuild turn(Moves moves, Item... items) throws IOException {
        return Builds.open(encoding.save(folder, Item.workspace(items).add(Item.part("Ground", CFrame.IDENTITY))))
                .turn(moves);
    }

    private static List<String> losses(TurnedBuild turned) {
        return turned.report().losses().stream()
                .map(f -> f.cause().id() + " " + f.subject() + " " + f.count())
                .toList();
    }

    private static Item meshPart(String asset) {
        return Item.part("MeshPart", "Mesh", CFrame.IDENTITY).with("MeshId", asset);
    }

    private static Item terrain(String grid, int... bytes) {
        byte[] data = new byte[bytes.length];
        IntStream.range(0, bytes.length).forEach(i -> data[i] = (byte) bytes[i]);
        return new Item("Terrain", "Terrain").with(grid, data);
    }

    @Test
    void mirroredMeshesAndUnionsAreListedByAsset() throws IOException {
        Item[] items = {
            meshPart("rbxassetid://1"),
            meshPart("rbxassetid://1"),
            Item.part("UnionOperation", "Union", CFrame.IDENTITY),
            Item.part("Sword", CFrame.IDENTITY)
                    .add(new Item("SpecialMesh", "Blade").with("MeshType", 5).with("MeshId", "rbxassetid://2")),
            Item.part("Ball", CFrame.IDENTITY)
                    .add(new Item("SpecialMesh", "Round").with("MeshType", 3).with("MeshId", "unused")),
            Item.part("CornerWedgePart", "Odd", CFrame.IDENTITY)
                    .add(new Item("SpecialMesh", "Slope").with("MeshType", 2)),
            Item.part("FuturePart", "New", CFrame.IDENTITY)
        };
        assertThat(losses(turn(MIRROR, items)))
                .containsExactlyInAnyOrder(
                        "meshes rbxassetid://1 2",
                        "meshes rbxassetid://2 1",
                        "meshes UnionOperation with no asset 1",
                        "meshes CornerWedgePart that collides as another shape 1",
                        "meshes FuturePart of an unknown shape 1");
        assertThat(turn(MIRROR, items).report().exact()).isEqualTo(2);
        assertThat(turn(MIRROR.thenMirror(Axis.X), items).report().isExact()).isTrue();
    }

    @Test
    void artworkIsCountedAndIsNoLoss() throws IOException {
        Report report = turn(
                        MIRROR, Item.part("TrussPart", "Truss", CFrame.IDENTITY).add(new Item("Decal", "Decal")))
                .report();
        assertThat(report.count(Verdict.PLACED)).isEqualTo(2);
        assertThat(report.losses()).isEmpty();
    }

    @Test
    void terrainIsALossUnlessItIsEmpty() throws IOException {
        int[] oneChunk = new int[2 + 12 + 2 * 128];
        Arrays.setAll(oneChunk, i -> i < 2 ? 1 + 4 * i : i < 14 ? 0 : i % 2 == 0 ? 0x80 : 0xFF);
        for (Item empty :
                List.of(terrain("SmoothGrid", 1, 5), terrain("SmoothGrid", oneChunk), terrain("ClusterGridV2"))) {
            assertThat(losses(turn(MIRROR, empty))).isEmpty();
        }
        oneChunk[100] = 0x82;
        assertThat(losses(turn(MIRROR, terrain("SmoothGrid", oneChunk))))
                .containsExactly("terrain Terrain.SmoothGrid 1");
        for (String old : List.of("ClusterGrid", "ClusterGridV2", "ClusterGridV3")) {
            assertThat(losses(turn(Moves.shift(0, 1, 0), terrain(old, 0, 7))))
                    .containsExactly("terrain Terrain." + old + " 1");
        }
        Path file =
                encoding.save(folder, Item.workspace(terrain("SmoothGrid", oneChunk), Item.part("A", CFrame.IDENTITY)));
        assertThat(losses(Builds.open(file, new Only("A")).turn(MIRROR))).isEmpty();
    }

    @Test
    void limitsAreALossOnlyIfATurnBlendsAxesThatDiffer() throws IOException {
        Item gyro = new Item("BodyGyro", "Gyro").with("maxTorque", new Vec3(5, 0, 5));
        Item unused = new Item("AlignPosition", "Align")
                .with("MaxAxesForce", new Vec3(1, 2, 3))
                .with("ForceLimitMode", 0);
        assertThat(losses(turn(Moves.cw(Axis.Y, 30), gyro, unused))).isEmpty();
        assertThat(losses(turn(Moves.cw(Axis.X), gyro))).isEmpty();
        TurnedBuild oblique = turn(Moves.cw(Axis.X, 70), gyro);
        assertThat(losses(oblique)).containsExactly("limits BodyGyro.MaxTorque 1");
        assertThat(Saved.of(oblique, folder).vector("Gyro", "maxTorque")).isEqualTo(new Vec3(5, 5, 0));
    }

    @Test
    void aMoveToWhereFloatsAreCoarseIsALossForThePartsThatSlip() throws IOException {
        Item brick = Item.part("Seat", "Brick", CFrame.of(1.3, 0, 0));
        Item parked = Item.part("WedgePart", "Parked", CFrame.of(9e6, 0, 7e6));
        assertThat(losses(turn(Moves.shift(1e8, 0, 0), brick))).containsExactly("precision Seat 1");
        assertThat(losses(turn(Moves.cw(Axis.Y, 30).thenShift(2e5, 0, 0), brick, parked)))
                .isEmpty();
    }

    @Test
    void anglesThatWouldOverrideAFrameAreReportedAndKept() throws IOException {
        TurnedBuild turned =
                turn(MIRROR, new Item("Seat", "A").with("Orientation", Vec3.X).with("Rotation", Vec3.Y));
        assertThat(losses(turned)).containsExactly("properties Seat.Orientation 1");
        assertThat(Saved.of(turned, folder).vector("A", "Rotation")).isEqualTo(Vec3.Y);
    }

    @Test
    void eachCauseIsAllowedAlone() throws IOException {
        Item gyro = new Item("BodyGyro", "Gyro").with("MaxTorque", new Vec3(1, 2, 3));
        TurnedBuild turned = turn(MIRROR.thenCw(Axis.Y, 10), gyro, meshPart("a"), terrain("ClusterGrid", 1));
        Path out = folder.resolve("out");
        for (String others : List.of("limits,meshes", "limits,terrain", "meshes,terrain")) {
            assertThatThrownBy(() -> turned.allow(others).write(out))
                    .isInstanceOfSatisfying(
                            LossException.class, e -> assertThat(e.causes()).hasSize(1));
        }
        assertThat(out).doesNotExist();
        assertThat(turned.allow("limits,meshes,terrain").write(out).files()).containsExactly(out);
    }

    @Test
    void whatHasNoDeclaredSpaceIsCounted() throws IOException {
        ByteBuffer blob = BinaryFixture.string(BinaryFixture.buffer().putInt(2), "Goal")
                .put((byte) 17)
                .put(new byte[12]);
        BinaryFixture.string(blob, "Odd").put((byte) 99);
        TurnedBuild turned = turn(
                MIRROR,
                new Item("HumanoidRigDescription", "Rig"),
                new Item("Script", "Script").with("AttributesSerialize", BinaryFixture.written(blob)),
                new Item("CFrameValue", "Spot"),
                new Item("Vector3Value", "Point"),
                new Item("ParticleEmitter", "Smoke").with("Acceleration", Vec3.Y));
        assertThat(turned.summary().values().get("left alone"))
                .isEqualTo(Map.of(
                        "values",
                        2,
                        "HumanoidRigDescription",
                        1,
                        "unreadable attributes",
                        1,
                        "scripts",
                        1,
                        "attributes",
                        1,
                        "ParticleEmitter.Acceleration",
                        1));
    }
}
