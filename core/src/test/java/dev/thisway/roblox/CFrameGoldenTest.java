package dev.thisway.roblox;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Close.array;
import static dev.thisway.space.Close.columns;
import static dev.thisway.space.Close.list;
import static dev.thisway.space.Close.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.space.Vec3;
import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Against values that Roblox printed or saved. */
class CFrameGoldenTest {
    @Test
    void everyOperation() {
        for (Row row : Shared.table("roblox/golden/cframe.csv")) {
            double[] expected = list(row, "expected");
            double[] actual = run(row.text("op"), list(row, "input"));
            if (row.text("op").endsWith("RotationDeg")) {
                Arrays.setAll(
                        actual,
                        i -> ofDegrees(actual[i])
                                .closestTo(ofDegrees(expected[i]))
                                .degrees());
            }
            assertThat(actual).as("%s", row).containsExactly(expected, within(row.number("tolerance")));
        }
    }

    @Test
    void printedFramesAreReadAndPrintedUnchanged() {
        for (Row row : Shared.table("roblox/golden/cframe.csv")) {
            String printed = row.text("expected").replace(" ", ", ");
            if (list(row, "expected").length == 12) {
                assertThat(CFrame.parse(printed)).hasToString(printed);
            }
            if (row.text("op").equals("Inverse") && row.text("provenance").equals("printed")) {
                assertThat(CFrame.parse(row.text("input")).inverse()).hasToString(printed);
            }
        }
    }

    @Test
    void axisAlignedOrientationsAreExact() {
        for (Row row : Shared.table("roblox/golden/rotation-ids.csv")) {
            Vec3 degrees = vec(row, "orientation_");
            CFrame frame = orientation(degrees);
            assertThat(frame.toAffine().matrix().toRowMajor())
                    .containsExactly(columns(row, "r", "00 01 02 10 11 12 20 21 22"));
            double[] back = degrees(frame.toOrientation());
            assertThat(back)
                    .containsExactly(Arrays.stream(array(degrees))
                            .map(d -> ofDegrees(d).wrapped().degrees())
                            .toArray());
        }
    }

    private static double[] run(String operation, double[] in) {
        Vec3 first = vec(in, 0);
        Vec3 radians = first.times(Math.PI / 180);
        return switch (operation) {
            case "Angles" -> CFrame.angles(in[0], in[1], in[2]).components();
            case "OrientationDeg" -> orientation(first).components();
            case "OrientationDeg_to_RotationDeg" -> degrees(orientation(first).toEulerAnglesXYZ());
            case "XYZDeg_roundtrip" ->
                degrees(CFrame.fromEulerAnglesXYZ(radians.x(), radians.y(), radians.z())
                        .toEulerAngles());
            case "YXZDeg_roundtrip" -> degrees(orientation(first).toEulerAnglesYXZ());
            case "RightVector" -> array(frame(in, 0).rightVector());
            case "UpVector" -> array(frame(in, 0).upVector());
            case "LookVector" -> array(frame(in, 0).lookVector());
            case "GetComponents" -> frame(in, 0).getComponents();
            case "Inverse" -> frame(in, 0).inverse().components();
            case "Mul" -> frame(in, 0).times(frame(in, 12)).components();
            case "ToObjectSpace" -> frame(in, 0).toObjectSpace(frame(in, 12)).components();
            case "PointToWorldSpace" -> array(frame(in, 0).pointToWorldSpace(vec(in, 12)));
            case "newQuaternion" ->
                CFrame.of(in[0], in[1], in[2], in[3], in[4], in[5], in[6]).components();
            case "lookAt" -> CFrame.lookAt(first, vec(in, 3)).components();
            case "lookAt_LookVector" ->
                array(CFrame.lookAt(first, vec(in, 3), vec(in, 6)).lookVector());
            case "fromRotationBetweenVectors_apply" ->
                array(CFrame.fromRotationBetweenVectors(first, vec(in, 3)).times(first));
            default -> throw new AssertionError("no test for " + operation);
        };
    }

    private static CFrame frame(double[] n, int i) {
        return CFrame.of(
                n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7], n[i + 8], n[i + 9],
                n[i + 10], n[i + 11]);
    }

    private static CFrame orientation(Vec3 degrees) {
        return CFrame.fromOrientation(
                Math.toRadians(degrees.x()), Math.toRadians(degrees.y()), Math.toRadians(degrees.z()));
    }

    private static double[] degrees(Vec3 radians) {
        return Arrays.stream(array(radians)).map(Math::toDegrees).toArray();
    }
}
