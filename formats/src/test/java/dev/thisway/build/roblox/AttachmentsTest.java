package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An attachment at the origin, with the world's axes, is mirrored in x. */
class AttachmentsTest {
    @TempDir
    Path folder;

    /** Takes class names, and for a constraint a property and its value after colons. */
    private TurnedBuild mirror(String users) throws IOException {
        Item attachment = new Item("Attachment", "It").with("CFrame", CFrame.IDENTITY);
        Item other = new Item("Attachment", "Other");
        for (String user : users.split(" ", -1)) {
            String[] words = user.split(":", -1);
            Item item = new Item(words[0], "User");
            if (!List.of("AudioEmitter", "Fire", "Script").contains(words[0])) {
                item.with("Attachment0", attachment).with("Attachment1", other);
            }
            attachment.add(
                    words.length > 1
                            ? item.with(words[1], words[2].equals("true") ? words[2] : Integer.valueOf(words[2]))
                            : item);
        }
        return Saved.turn(
                Encoding.XML,
                folder,
                Item.part("Handle", CFrame.IDENTITY).add(attachment, other),
                Moves.mirror(Axis.X));
    }

    @ParameterizedTest
    @CsvSource({
        "Script, X",
        "AudioEmitter, X",
        "Beam RopeConstraint RodConstraint, X",
        "HingeConstraint, Z",
        "HingeConstraint Fire, Z",
        "HingeConstraint AudioEmitter, X",
        "RodConstraint:LimitsEnabled:true, Z",
        "AlignOrientation:AlignType:4, Z",
        "AlignOrientation:AlignType:4 AudioEmitter, Y",
        "LinearVelocity:VelocityConstraintMode:1, Z"
    })
    void onlyAnAxisThatNothingReadsIsReversed(String users, Axis reversed) throws IOException {
        TurnedBuild turned = mirror(users);
        Matrix3 axes = Saved.of(turned, folder).frame("It", "CFrame").toAffine().matrix();
        for (Axis axis : Axis.values()) {
            Vec3 image = Vec3.from(Orientation.mirror(Axis.X).apply(axis.positive()));
            assertThat(axes.column(axis).dot(image)).as("%s", axis).isEqualTo(axis == reversed ? -1 : 1);
        }
        assertThat(turned.report().losses()).isEmpty();
    }

    @Test
    void usesThatLeaveNoAxisAreReported() throws IOException {
        assertThat(Saved.causes(mirror("RodConstraint:LimitsEnabled:true AudioEmitter Fire")))
                .containsExactly("axes!");
    }
}
