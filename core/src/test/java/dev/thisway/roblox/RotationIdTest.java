package dev.thisway.roblox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.testing.Shared;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RotationIdTest {
    @Test
    void everyIdHasTheMatrixFoundInSavedFiles() {
        for (Shared.Row row : Shared.table("roblox/golden/rotation-ids.csv")) {
            RotationId id = RotationId.of(row.integer("id"));
            assertThat(id.right()).hasToString(row.text("right_normal"));
            assertThat(id.up()).hasToString(row.text("up_normal"));
            for (Axis r : Axis.values()) {
                for (Axis c : Axis.values()) {
                    assertThat(id.toOrientation().element(r, c)).isEqualTo(row.integer("r" + r.index() + c.index()));
                }
            }
        }
    }

    @Test
    void theIdsAreThe24Rotations() {
        assertThat(RotationId.all().stream().map(RotationId::toOrientation))
                .containsExactlyInAnyOrderElementsOf(Orientation.rotations());
        assertThat(IntStream.range(-1, 256).filter(RotationId::isValid)).hasSize(24);
        for (RotationId id : RotationId.all()) {
            assertThat(RotationId.fromOrientation(id.toOrientation())).isEqualTo(id);
        }
        assertThat(RotationId.fromOrientation(Orientation.IDENTITY).value()).isEqualTo(2);
        assertThat(RotationId.fromOrientation(Orientation.quarterTurns(Axis.X, 1))
                        .value())
                .isEqualTo(3);
    }

    @Test
    void mirrorsAndOtherNumbersAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> RotationId.of(4));
        assertThatIllegalArgumentException().isThrownBy(() -> NormalId.of(6));
        assertThatIllegalArgumentException().isThrownBy(() -> RotationId.fromOrientation(Orientation.mirror(Axis.Z)));
    }

    @Test
    void eachFaceHasItsOwnDirection() {
        for (Direction direction : Direction.values()) {
            assertThat(NormalId.of(NormalId.fromDirection(direction).value()).direction())
                    .isEqualTo(direction);
        }
        assertThat(NormalId.FRONT.direction()).isEqualTo(Direction.NEG_Z);
    }
}
