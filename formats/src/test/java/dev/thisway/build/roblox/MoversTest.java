package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Movers and emitters on a part at the origin. */
class MoversTest {
    @TempDir
    Path folder;

    private TurnedBuild turn(Moves moves, Item... children) throws IOException {
        return Saved.turn(
                Encoding.XML, folder, Item.part("Hull", CFrame.IDENTITY).add(children), moves);
    }

    @Test
    void aTurnedRocketCanStillPitchAndYaw() throws IOException {
        Vec3 noRoll = new Vec3(400000, 400000, 0);
        for (int degrees : new int[] {90, 30}) {
            TurnedBuild turned =
                    turn(Moves.cw(Axis.Y, degrees), new Item("RocketPropulsion", "It").with("MaxTorque", noRoll));
            assertThat(Saved.causes(turned)).isEmpty();
            assertThat(Saved.of(turned, folder).vector("It", "MaxTorque")).isEqualTo(noRoll);
        }
    }

    @Test
    void aGyrosLimitsAreAGuessWhereItMattersWhoseAxesTheyAreIn() throws IOException {
        Item gyro = new Item("BodyGyro", "It");
        assertThat(Saved.causes(turn(Moves.cw(Axis.Y), gyro))).isEmpty();
        assertThat(Saved.causes(turn(Moves.cw(Axis.Y), gyro.with("MaxTorque", Vec3.X))))
                .containsExactly("guesses!");
    }

    @Test
    void defaultsThatAFileLeavesOutAreTurned() throws IOException {
        Saved turned = Saved.of(turn(Moves.cw(Axis.Y), new Item("ControllerManager", "It")), folder);
        assertThat(turned.vector("It", "FacingDirection")).isEqualTo(new Vec3(-1, 0, 0));

        // These two need x and z, so y is reversed, and the top becomes the bottom.
        Item nozzle = new Item("Attachment", "Nozzle")
                .add(new Item("ParticleEmitter", "It"), new Item("AudioEmitter", "Hiss"));
        Item aim =
                new Item("AlignOrientation", "Aim").with("Attachment0", nozzle).with("AlignType", 4);
        assertThat(Saved.of(turn(Moves.mirror(Axis.X), nozzle, aim), folder).token("It", "EmissionDirection"))
                .isEqualTo(4);
    }

    @Test
    void theImagesOfParticlesAndBeamsAreNotMirrored() throws IOException {
        Moves mirror = Moves.mirror(Axis.X);
        assertThat(Saved.causes(turn(mirror, new Item("ParticleEmitter", "It"))))
                .containsExactly("artwork");
        assertThat(Saved.causes(turn(mirror, new Item("Beam", "It").with("Texture", "rbxassetid://1"))))
                .containsExactly("artwork");
        assertThat(Saved.causes(turn(mirror, new Item("Beam", "It")))).isEmpty();
    }
}
