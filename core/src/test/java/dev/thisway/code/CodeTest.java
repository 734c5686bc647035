package dev.thisway.code;

import static dev.thisway.code.CodeSystem.FACEDIR;
import static dev.thisway.code.CodeSystem.FOUR_DIR;
import static dev.thisway.code.CodeSystem.GRIDMAP;
import static dev.thisway.code.CodeSystem.MAGICAVOXEL;
import static dev.thisway.code.CodeSystem.ROBLOX;
import static dev.thisway.code.CodeSystem.SEVEN_DAYS;
import static dev.thisway.code.CodeSystem.SEVEN_DAYS_WIKI;
import static dev.thisway.code.CodeSystem.SPACE_ENGINEERS;
import static dev.thisway.code.CodeSystem.WALLMOUNTED;
import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static dev.thisway.cube.Axis.Z;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.code.Match.Quality;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.engine.Engine;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.sevendays.SymmetryType;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CodeTest {
    private static String images(CodeSystem system, Function<Code, Match> action) {
        return system.all().stream()
                .map(action)
                .map(match -> match.isLoss() ? "-" : match.code().toText())
                .collect(Collectors.joining(" "));
    }

    private static List<Integer> values(List<Code> codes) {
        return codes.stream().map(Code::value).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "facedir, 24, 0",
        "4dir, 4, 0",
        "wallmounted, 8, 1",
        "7dtd, 28, 0",
        "7dtd-wiki, 24, 0",
        "roblox, 24, 2",
        "gridmap, 24, 0",
        "magicavoxel, 48, 4",
        "space-engineers, 24, 4"
    })
    void everyValueIsDistinctAndReadsBack(String name, int count, int identity) {
        CodeSystem system = CodeSystem.named(name);
        assertThat(system.all().stream().map(Code::toMatrix).distinct()).hasSize(count);
        for (Code code : system.all()) {
            assertThat(system.parse(code.label())).isSameAs(code);
            assertThat(system.parse(code.toText())).isSameAs(code);
            Match encoded = code.isDiagonal()
                    ? system.encode(code.toRotation(system.engine()))
                    : system.encode(code.toOrientation());
            assertThat(encoded.exactly()).isSameAs(code);
        }
        assertThat(system.decodeOrIdentity(200).value()).isEqualTo(identity);
        assertThat(system.decodeOrIdentity(-1).toOrientation()).isEqualTo(Orientation.IDENTITY);
        assertThatIllegalArgumentException().isThrownBy(() -> system.decode(200));
    }

    @ParameterizedTest
    @EnumSource(CodeSystem.class)
    void convertingKeepsTheTopAndCommutesWithTurningAboutTheVertical(CodeSystem from) {
        for (CodeSystem to : CodeSystem.values()) {
            for (Code code : from.all()) {
                Match match = code.to(to);
                if (match.isLoss()) {
                    assertThat(code.isDiagonal() || code.isMirror() || to.all().size() < 24)
                            .isTrue();
                    continue;
                }
                Code other = match.exactly();
                assertThat(other.to(from).exactly()).isSameAs(code);
                assertThat(to.compass().nameOf(other.top()))
                        .isEqualTo(from.compass().nameOf(code.top()));
                Match first = code.turn(Moves.cw(from.compass().up().axis()), Code.LEFT_RIGHT, MAGICAVOXEL);
                Match second = other.turn(Moves.cw(to.compass().up().axis()), Code.LEFT_RIGHT, MAGICAVOXEL);
                assertThat(first.code()).isSameAs(second.code());
            }
        }
    }

    @Test
    void knownTables() {
        assertThat(images(SEVEN_DAYS_WIKI, code -> code.to(SEVEN_DAYS)))
                .isEqualTo("0 1 2 3 6 5 4 7 10 11 8 9 16 19 18 17 20 21 22 23 12 13 14 15");
        assertThat(images(SEVEN_DAYS, code -> code.turn(Moves.cw(Y))))
                .isEqualTo("1 2 3 0 7 4 5 6 23 20 21 22 11 8 9 10 13 14 15 12 17 18 19 16 25 26 27 24");
        assertThat(images(SEVEN_DAYS, code -> code.turn(Moves.cw(X))))
                .isEqualTo("10 11 8 9 18 19 16 17 4 5 6 7 15 12 13 14 0 1 2 3 21 22 23 20 - - - -");
        assertThat(images(SEVEN_DAYS, code -> code.turn(Moves.mirror(X))))
                .isEqualTo("0 3 2 1 4 7 6 5 8 11 10 9 20 23 22 21 16 19 18 17 12 15 14 13 27 26 25 24");
        assertThat(images(GRIDMAP, code -> MAGICAVOXEL.encode(code.toOrientation())))
                .isEqualTo("4 17 52 33 40 2 24 50 100 65 84 113 72 82 120 98 70 89 118 105 38 9 22 57");
        assertThat(images(GRIDMAP, code -> code.to(SPACE_ENGINEERS)))
                .startsWith("Forward,Up Forward,Left Forward,Down Forward,Right Up,Backward Left,Backward")
                .endsWith("Left,Down Down,Right Right,Up Up,Left");
        assertThat(images(FOUR_DIR, code -> code.to(GRIDMAP))).isEqualTo("0 22 10 16");
        assertThat(images(WALLMOUNTED, code -> code.to(FACEDIR))).isEqualTo("20 0 17 15 8 6 21 1");
    }

    @Test
    void sevenDaysCodesTurnAndMirrorAsPrefabsDo() {
        for (Orientation turn : Orientation.all()) {
            Moves moves = Moves.of(turn, SEVEN_DAYS.compass());
            for (SymmetryType symmetry : SymmetryType.values()) {
                for (Code code : SEVEN_DAYS.all()) {
                    Match match = code.turn(moves, symmetry.mirror(), SEVEN_DAYS);
                    assertThat(
                                    match.isLoss()
                                            ? Optional.empty()
                                            : Optional.of(match.code().value()))
                            .isEqualTo(new BlockRotation(code.value())
                                    .afterTurn(turn, symmetry)
                                    .map(BlockRotation::index));
                }
            }
        }
    }

    @Test
    void whatASystemCannotHoldIsALossWithANearestValue() {
        Match tipped = FOUR_DIR.decode(1).turn(Moves.cw(X));
        assertThat(tipped.quality()).isEqualTo(Quality.NEAREST);
        assertThat(tipped.error().degrees()).isCloseTo(90, within(1e-9));
        assertThatIllegalStateException().isThrownBy(tipped::exactly);
        for (int spin = 0; spin < 4; spin++) {
            assertThat(SEVEN_DAYS.decode(24 + spin).to(FACEDIR).code().value()).isEqualTo(spin);
        }
        assertThat(SEVEN_DAYS.decode(0).turn(Moves.cw(Y, 45)).exactly().value()).isEqualTo(24);
        Code mirrored = MAGICAVOXEL.decode(4).turn(Moves.mirror(X)).exactly();
        assertThat(mirrored.value()).isEqualTo(20);
        assertThat(mirrored.to(ROBLOX).quality()).isEqualTo(Quality.MIRROR_LOST);
        for (Code code : FACEDIR.all()) {
            assertThat(code.to(WALLMOUNTED).code().top()).isEqualTo(code.top());
        }
    }

    @Test
    void aWallmountedNodeFollowsItsSupport() {
        assertThat(images(WALLMOUNTED, code -> code.turn(Moves.cw(Y)))).startsWith("0 1 5 4 2 3");
        assertThat(WALLMOUNTED.decode(1).turn(Moves.cw(Y)).quality()).isEqualTo(Quality.PLACED);
        assertThat(WALLMOUNTED.decode(1).turn(Moves.cw(Z, 180)).exactly().label())
                .isEqualTo("Ceiling");
    }

    @Test
    void labelsAnglesAndTheCeiling() {
        assertThat(SEVEN_DAYS.decode(9).label()).isEqualTo("North 90°");
        assertThat(SEVEN_DAYS.decode(12).label()).isEqualTo("West 0°");
        assertThat(SEVEN_DAYS_WIKI.decode(12).label()).isEqualTo("South 0°");
        assertThat(SEVEN_DAYS.parse("up 135").facing()).isEqualTo("south-east");
        assertThat(SEVEN_DAYS_WIKI.decode(6).angles()).isEqualTo(new Vec3(180, 180, 0));
        assertThat(SEVEN_DAYS.decode(3).angles()).isEqualTo(new Vec3(0, 270, 0));
        assertThat(SEVEN_DAYS.decode(24).anglesIn(Engine.BLENDER)).isEqualTo(new Vec3(0, 0, -45));
        assertThat(ROBLOX.parse("0x0A").value()).isEqualTo(10);
        assertThat(SPACE_ENGINEERS.parse("<BlockOrientation Forward=\"Left\" Up=\"Down\" />"))
                .isSameAs(SPACE_ENGINEERS.parse("2, 5"));
        for (CodeSystem system : List.of(SEVEN_DAYS, SEVEN_DAYS_WIKI)) {
            assertThat(values(system.all().stream().filter(Code::isOnCeiling).toList()))
                    .containsExactly(4, 5, 6, 7);
        }
    }

    @Test
    void cyclingWrapsAroundAndEntersAtTheFirst() {
        List<Code> set = SEVEN_DAYS.parseSet("Basic45, 2-3");
        assertThat(values(set)).containsExactly(24, 25, 26, 27, 2, 3);
        assertThat(values(set.stream().map(code -> code.next(set)).toList())).containsExactly(25, 26, 27, 2, 3, 24);
        assertThat(values(set.stream().map(code -> code.previous(set)).toList()))
                .containsExactly(3, 24, 25, 26, 27, 2);
        assertThat(SEVEN_DAYS.decode(9).next(set).value()).isEqualTo(24);
        assertThat(SEVEN_DAYS.decode(9).previous(set).value()).isEqualTo(24);
        assertThat(values(FACEDIR.allowed(AllowedRotations.HEADFIRST))).containsExactly(20, 21, 22, 23);
        assertThatIllegalArgumentException().isThrownBy(() -> FACEDIR.decode(0).next(set));
        assertThatIllegalArgumentException().isThrownBy(() -> FACEDIR.decode(0).next(List.of()));
    }
}
