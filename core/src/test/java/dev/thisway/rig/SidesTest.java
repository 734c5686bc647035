package dev.thisway.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SidesTest {
    @ParameterizedTest
    @CsvSource({
        "mixamorig:LeftArm, mixamorig:RightArm",
        "thigh.l, thigh.r",
        "Bone_L.001, Bone_R.001",
        "l-arm, r-arm",
        "upperarm_twist_01_l, upperarm_twist_01_r",
        "Bip01 L UpperArm, Bip01 R UpperArm",
        "J_Bip_L_UpperArm, J_Bip_R_UpperArm",
        "leftUpperArm, rightUpperArm",
        "blinkLeft, blinkRight",
        "Left Arm, Right Arm",
        "LEFT_FOOT, RIGHT_FOOT",
        "左腕, 右腕"
    })
    void aSideThatIsAWordIsExchanged(String left, String right) {
        assertThat(SidedNames.opposite(left)).isEqualTo(right);
        assertThat(SidedNames.opposite(right)).isEqualTo(left);
        assertThat(SidedNames.partners(List.of(left, "Spine", right))).containsExactly(2, 1, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bright", "upright", "Leftover", "LowerTorso", "Root", "Tail", "R15", "R6", "TAIL", ""})
    void lettersWithinAWordAreNoSide(String name) {
        assertThat(SidedNames.opposite(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "lefthand, righthand",
        "handL, handR",
        "lThigh, rThigh",
        "LShoulder, RShoulder",
        "WheelRL, WheelRR",
        "arm_L1, arm_R1",
        "b_LeftHand_011, b_RightHand_08"
    })
    void looserSpellingsArePairedWhenBothAreThere(String left, String right) {
        assertThat(SidedNames.partners(List.of(left, right))).containsExactly(1, 0);
        assertThat(SidedNames.partners(List.of(right, left))).containsExactly(1, 0);
    }

    @Test
    void numbersAreSetAsideOnlyForNamesThatHaveNoBetterPartner() {
        assertThat(SidedNames.partners(List.of("toe.L.001", "toe.L.002", "toe.R.002", "toe.R.001")))
                .containsExactly(3, 2, 1, 0);
    }

    @Test
    void equalNamesArePairedInOrderAndLoneOnesStay() {
        assertThat(SidedNames.partners(List.of("arm.L", "arm.L", "head", "head", "arm.R", "arm.R", "ear.L")))
                .containsExactly(4, 5, 2, 3, 0, 1, 6);
    }
}
