package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.jpountz.lz4.LZ4Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What users reported of other tools, with the answers that they needed. */
class ReportsTest {
    @TempDir
    Path folder;

    private static CFrame oriented(double x, double y, double z) {
        return CFrame.fromOrientation(Math.toRadians(x), Math.toRadians(y), Math.toRadians(z));
    }

    private RobloxBuild place(Encoding encoding, Item... items) throws IOException {
        return RobloxBuild.open(encoding.save(folder, Item.workspace(items)));
    }

    private static void assertClose(CFrame found, CFrame expected) {
        assertThat(found.fuzzyEq(expected, 1e-6))
                .as("expected %s, found %s", expected, found)
                .isTrue();
    }

    /** Returns the byte that a file has for its one part's rotation. */
    private static int rotationId(Saved binary) {
        for (ByteBuffer chunk : BinaryFixture.chunksOf(binary.bytes)) {
            ByteBuffer plain = BinaryFixture.buffer();
            if (chunk.get(3) == 'P') {
                LZ4Factory.safeInstance().safeDecompressor().decompress(chunk.position(16), plain);
                if (plain.getInt(4) == "CFrame".length() && plain.get(14) == 0x10) {
                    return plain.get(15);
                }
            }
        }
        throw new AssertionError("no CFrame");
    }

    @Test
    void lookAtWithAnUpVectorOfItsOwnAimsAPart() throws IOException {
        Vec3 eye = new Vec3(3.25, -7.5, 11.75);
        CFrame aim = CFrame.lookAt(eye, eye.plus(new Vec3(2.1, 1.3, -4.7)), new Vec3(-0.2, 1, 0.35));
        Saved saved =
                Saved.of(place(Encoding.BINARY, Item.part("A", CFrame.IDENTITY)).transform(aim), folder);
        assertThat(saved.frame("A", "CFrame").lookVector().isCloseTo(new Vec3(0.395523, 0.244848, -0.885218), 1e-6))
                .isTrue();
    }

    @Test
    void orientationAndRotationAreOneMatrix() throws IOException {
        Saved saved =
                Saved.of(place(Encoding.XML, Item.part("A", CFrame.IDENTITY)).turn(Moves.cw(Axis.Y, 95)), folder);
        assertClose(saved.frame("A", "CFrame"), oriented(0, -95, 0));
        assertClose(saved.frame("A", "CFrame"), CFrame.angles(-Math.PI, Math.toRadians(-85), -Math.PI));
    }

    @ParameterizedTest
    @EnumSource
    void aMirroredLimbGetsTheMirroredRotation(Encoding encoding) throws IOException {
        Item limb = Item.part("A", oriented(10, 30, 20).plus(new Vec3(3, 1, 2)));
        Saved saved = Saved.of(place(encoding, limb).turn(Moves.mirror(Axis.X)), folder);
        assertClose(saved.frame("A", "CFrame"), oriented(10, -30, -20).plus(new Vec3(-3, 1, 2)));
    }

    @ParameterizedTest
    @EnumSource
    void aMirroredCornerWedgeTurnsAndSwapsItsSize(Encoding encoding) throws IOException {
        Item wedge = Item.part("CornerWedgePart", "A", CFrame.of(5, 0, 0));
        Saved saved = Saved.of(place(encoding, wedge).turn(Moves.mirror(Axis.X)), folder);
        assertClose(saved.frame("A", "CFrame"), oriented(0, 90, 0).plus(new Vec3(-5, 0, 0)));
        assertThat(saved.vector("A", "size")).isEqualTo(new Vec3(6, 4, 2));
        assertThat(Geometry.corners(saved, saved.find("A"))).contains(new Vec3(-6, 2, -3));
    }

    @ParameterizedTest
    @EnumSource
    void aBareReflectionDoesNotTurnAPartInsideOut(Encoding encoding) throws IOException {
        CFrame reflection = CFrame.of(0, 0, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1);
        Saved saved =
                Saved.of(place(encoding, Item.part("A", CFrame.of(4, 0, 0))).transform(reflection), folder);
        assertThat(saved.frame("A", "CFrame")).isEqualTo(CFrame.of(-4, 0, 0));
    }

    @Test
    void savingKeepsARotationId() throws IOException {
        Item part = Item.part("A", CFrame.of(0, 0, 0, 0, 0, -1, 1, 0, 0, 0, -1, 0));
        Saved first = Saved.of(place(Encoding.BINARY, part).turn(Moves.shift(1, 0, 0)), folder);
        assertThat(rotationId(first)).isEqualTo(0x0c);
        RobloxBuild again = RobloxBuild.open(first.document.file());
        assertClose(again.parts().get(0).cframe().rotation(), oriented(0, -90, 90));
        assertThat(Saved.of(again.turn(Moves.NONE), folder).bytes).isEqualTo(first.bytes);
    }

    @Test
    void zstdHoldsTheSameInstancesAsLz4() throws IOException {
        RobloxBuild zstd = RobloxBuild.open(Shared.path("roblox/samples/r15-rig.zstd-derived.rbxm"));
        RobloxBuild lz4 = RobloxBuild.open(Shared.path("roblox/samples/r15-rig.rbxm"));
        assertThat(zstd.describe()).isEqualTo(lz4.describe());
        assertThat(zstd.parts()).hasSize(16).isEqualTo(lz4.parts());
    }

    @ParameterizedTest
    @EnumSource
    void aModelsPivotGoesWithItAndLocalFramesStay(Encoding encoding) throws IOException {
        CFrame local = CFrame.of(1, 2, 3, 0, 1, 0, -1, 0, 0, 0, 0, 1);
        Item part = Item.part("A", CFrame.of(10, 0, 0)).add(new Item("Attachment", "Socket").with("CFrame", local));
        Item weld = new Item("Weld", "Weld").with("Part0", part).with("C0", local);
        Item model = new Item("Model", "M")
                .with("WorldPivotData", Optional.of(CFrame.of(10, 0, 0)))
                .add(part, weld);
        Saved saved = Saved.of(place(encoding, model).turn(Moves.ccw(Axis.Y)), folder);
        assertClose(saved.frame("A", "CFrame"), oriented(0, 90, 0).plus(new Vec3(0, 0, -10)));
        assertThat(saved.frame("M", "WorldPivotData")).isEqualTo(saved.frame("A", "CFrame"));
        assertThat(List.of(saved.frame("Socket", "CFrame"), saved.frame("Weld", "C0")))
                .containsOnly(local);
    }

    @Test
    void aRightAngleLeavesNoResidueHoweverItIsGiven() throws IOException {
        RobloxBuild build = place(Encoding.BINARY, Item.part("A", CFrame.IDENTITY));
        CFrame printed = CFrame.parse("0, 0, 0, 1, 0, 0, 0, -4.37113883e-08, -1, 0, 1, -4.37113883e-08");
        for (TurnedBuild turned : List.of(
                build.turn(Moves.ccw(Axis.X)),
                build.turn(Moves.ccw(Axis.X, 30).thenCcw(Axis.X, 60)),
                build.transform(CFrame.angles(Math.PI / 2, 0, 0)),
                build.transform(printed))) {
            Saved saved = Saved.of(turned, folder);
            assertThat(saved.frame("A", "CFrame")).isEqualTo(CFrame.of(0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 1, 0));
            assertThat(rotationId(saved)).isEqualTo(0x03);
        }
    }
}
