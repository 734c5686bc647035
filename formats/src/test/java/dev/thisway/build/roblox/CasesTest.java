package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small files that once came out wrong, with the right answers. */
class CasesTest {
    private static final Moves MIRROR = Moves.mirror(Axis.X);
    private static final Moves CLOCKWISE = Moves.cw(Axis.Y);

    @TempDir
    Path folder;

    private Saved turned(String name, Moves moves) throws IOException {
        TurnedBuild turned =
                RobloxBuild.open(Shared.path("cases/roblox/" + name)).turn(moves);
        assertThat(turned.report().losses()).isEmpty();
        return Saved.of(turned, folder);
    }

    private static Vec3 hand(Saved rig, Saved animation, String arm) throws IOException {
        return Objects.requireNonNull(
                        Figures.posed(rig, Figures.poses(animation)).get(arm))
                .times(new Vec3(0, -1, 0));
    }

    @Test
    void aMirroredAnimationPointsForwardWithTheOtherHand() throws IOException {
        Saved rig = new Saved(Shared.path("cases/roblox/rig-place.rbxlx"));
        assertThat(hand(rig, turned("animation.rbxmx", MIRROR), "Left Arm")).isEqualTo(new Vec3(-1.5, 3.5, -1.5));
    }

    @Test
    void aMirroredRigStillPlaysAStoredAnimationForward() throws IOException {
        Saved place = turned("rig-place.rbxlx", MIRROR);
        assertThat(hand(place, place, "Right Arm")).isEqualTo(new Vec3(1.5, 3.5, -1.5));
    }

    @Test
    void theTracksOfCurvesChangeSides() throws IOException {
        Saved curve = turned("curve.rbxmx", MIRROR);
        assertThat(curve.name(curve.parent(curve.find("Position")))).isEqualTo("Left Arm");
    }

    @Test
    void aMuzzleStillPointsAhead() throws IOException {
        assertThat(turned("muzzle.rbxmx", MIRROR).frame("Muzzle", "CFrame")).isEqualTo(CFrame.of(0, 0, -2));
    }

    @Test
    void anOriginalPositionFollowsItsAttachment() throws IOException {
        Saved figure = turned("original-position.rbxmx", MIRROR);
        assertThat(figure.vector("OriginalPosition", "Value"))
                .isEqualTo(new Vec3(-1, 0.5, 0))
                .isEqualTo(figure.frame("LeftShoulderRigAttachment", "CFrame").position());
    }

    @Test
    void particlesAccelerateTheTurnedWay() throws IOException {
        assertThat(turned("particles.rbxmx", CLOCKWISE).vector("Steam", "Acceleration"))
                .isEqualTo(new Vec3(10, 2, 0));
    }

    @Test
    void aPartStaysInsideOut() throws IOException {
        CFrame frame = turned("inside-out.rbxmx", CLOCKWISE).frame("Outline", "CFrame");
        assertThat(frame.toAffine().matrix().determinant()).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"terrain.rbxlx", "terrain-only.rbxmx"})
    void terrainTurns(String name) throws IOException {
        assertThat(Voxels.unpack(turned(name, CLOCKWISE).bytes("Terrain", "SmoothGrid")))
                .containsOnlyKeys(new Cell(-1, 0, 0));
    }
}
