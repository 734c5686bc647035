package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.Assumption;
import dev.thisway.build.LossException;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest extends PrefabTestBase {
    private static RawPrefab single(String name, int rotation) {
        return new RawPrefab(19, 1, 1, 1).put(0, 0, 0, name, rotation);
    }

    /** A builder's dome has these two on either side of its middle, and the others run along a wall or a fence. */
    @ParameterizedTest
    @CsvSource({
        "woodShapes:cube5mDomeBottom02, 2, woodShapes:cube5mDomeBottom04, 3",
        "woodShapes:cube5mDomeBottom04, 0, woodShapes:cube5mDomeBottom02, 1",
        "woodShapes:fenceBroken1, 0, woodShapes:fenceBroken2, 0",
        "guardRailBarrier, 0, guardRailBarrierFlipped, 0",
        "guardRailBarrierFlipped, 1, guardRailBarrier, 3",
        "chainLinkFenceTopPole, 0, chainLinkFenceTopPole2, 0",
        "pew_segment01, 0, pew_segment03, 0",
        "roadRailingEnd, 0, roadRailingEnd2, 0",
        "tv_large_2, 2, tv_large_1, 2",
        "sandbagEnd00, 0, sandbagEnd00, 0",
        "sandbagEnd01, 0, sandbagEnd01, 2",
        "sandbagEnd02, 1, sandbagEnd02, 1"
    })
    void aMirroredPieceStillMeetsItsRow(String name, int rotation, String image, int after) throws IOException {
        assertThat(written(turn(single(name, rotation), MIRROR)).blocks())
                .containsExactly(image + " " + after + " (0, 0, 0)");
    }

    /** Its walls were at its west and north, or east and south, so the one along x must change sides. */
    @ParameterizedTest
    @ValueSource(
            strings = {"palletBrownBoxesLoose", "palletBrownBoxesTopSmall", "palletBricksLoose", "palletBricksTopRed"})
    void aHeapStaysInItsCorner(String name) throws IOException {
        var mirrored = turn(single(name, 0), MIRROR);
        assertThat(findings(mirrored)).containsExactly("props " + name + " 1");
        assertThat(written(mirrored).blocks()).containsExactly(name + " 1 (0, 0, 0)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cntModularClosetEnd", "cntUtilityCartEmptyBlue", "cntUtilityCartFull"})
    void aModelWithAWallAtOneEndKeepsThatEndToItAsAGuess(String name) throws IOException {
        var mirrored = turn(single(name, 0), MIRROR);
        assertThat(findings(mirrored)).contains("guesses " + name + " 1");
        assertThat(written(mirrored.allow("guesses")).blocks()).containsExactly(name + " 2 (0, 0, 0)");
    }

    /** Many prefabs have a wall at one end of its x, and next to none at the other. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "chainLinkFenceBottomPole",
                "decoWildWestWagonWheelFront",
                "pipeSmallValve",
                "cntLuggageBigOpen",
                "cntLuggageBigClosed"
            })
    void aModelThatXWouldTakeFromItsWallIsAGuess(String name) throws IOException {
        assertThat(findings(turn(new RawPrefab(19, 3, 2, 3).put(1, 0, 1, name, 0), MIRROR)))
                .contains("guesses " + name + " 1");
    }

    /** Builders lay the first at rotations 0 and 1 in turn, as the arms of a cross. The others continue its stripe. */
    @ParameterizedTest
    @CsvSource({"Diagonal, false", "DiagonalFiller2, true", "DiagonalFiller3, true"})
    void aDiagonalStripeTakesTheOtherDiagonal(String shape, boolean isGuess) throws IOException {
        String name = "woodShapes:cubeTrimQuarter" + shape;
        var mirrored = turn(single(name, 0), MIRROR);
        assertThat(findings(mirrored).contains("guesses " + name + " 1")).isEqualTo(isGuess);
        assertThat(written(mirrored.allow("guesses")).rotation(0)).isIn(1, 3);
    }

    @Test
    void aPlateThatIsOffCentreStaysOnItsSide() throws IOException {
        int after = written(turn(single("woodShapes:polePlateHalfOffCentered", 0), MIRROR))
                .rotation(0);
        var rotation = new BlockRotation(after).toOrientation();
        assertThat(rotation.apply(Direction.POS_Z)).isEqualTo(Direction.POS_Z);
        assertThat(rotation.apply(Direction.POS_X)).isEqualTo(Direction.NEG_X);
    }

    /** The model is made flat, and builders tip it onto a wall with its west on top. */
    @Test
    void aShowerHandleStaysUpright() throws IOException {
        for (int rotation = 0; rotation < 24; rotation++) {
            var before = new BlockRotation(rotation).toOrientation();
            if (before.apply(Direction.NEG_X) == Direction.POS_Y) {
                int after = written(turn(single("showerHandle01", rotation), MIRROR))
                        .rotation(0);
                assertThat(new BlockRotation(after).toOrientation().apply(Direction.NEG_X))
                        .isEqualTo(Direction.POS_Y);
            }
        }
    }

    @Test
    void aBenchPressKeepsItsRackAtTheWallAsAGuess() throws IOException {
        var mirrored = turn(new RawPrefab(19, 2, 2, 2).put(1, 0, 1, "decoBenchPress", 0), MIRROR);
        assertThat(findings(mirrored)).contains("guesses decoBenchPress 1");
        assertThat(written(mirrored.allow("guesses")).blocks()).containsExactly("decoBenchPress 2 (0, 0, 0)");
    }

    /** Its head pointed east or west, so it must now point the other way. The anchor is at the east of two cells. */
    @ParameterizedTest
    @ValueSource(strings = {"bedrollPOI", "cntJanitorCartFull"})
    void aLongModelKeepsItsHeadAtTheMirroredEnd(String name) throws IOException {
        assertThat(written(turn(new RawPrefab(19, 2, 1, 1).put(1, 0, 0, name, 0), MIRROR))
                        .blocks())
                .containsExactly(name + " 2 (0, 0, 0)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"excavatorYellow", "backhoeRed", "minibikeStatic"})
    void aVehicleThatSeemsToStandAcrossIsAGuess(String name) throws IOException {
        assertThat(findings(turn(new RawPrefab(19, 9, 4, 5).put(4, 0, 2, name, 0), MIRROR)))
                .contains("guesses " + name + " 1");
    }

    /** A flame leaves its pipe along x, and a trailer's halves meet along x. The x plane would point them back. */
    @ParameterizedTest
    @ValueSource(strings = {"pipeFireHazardWallBlack3m", "semiFlatbedFrontTraderOnly", "semiFlatbedBackTraderOnly"})
    void aModelThatLiesAlongXInOneSizeDoesSoInAll(String name) throws IOException {
        TurnedBuild turned = turn(new RawPrefab(19, 3, 1, 3).put(1, 0, 1, name, 0), MIRROR);
        assertThat(findings(turned)).contains("guesses " + name + " 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"logWallRightSpikesTrader", "decoPoolTable", "excavatorClawBlue", "cntCollapsedBatterybank"})
    void aPlaneThatTheGamesDataSpeakAgainstIsAGuess(String name) throws IOException {
        assertThat(findings(turn(new RawPrefab(19, 11, 4, 3).put(5, 0, 1, name, 0), MIRROR)))
                .contains("guesses " + name + " 1");
    }

    /** It is a thin floor, which the plane of its neighbours would lift to the top of its cell. */
    @Test
    void aPlaneThatAShapesSlopeRulesOutIsNotTaken() throws IOException {
        TurnedBuild turned = turn(single("woodShapes:cube5mRoundCatwalkFiller04", 0), MIRROR);
        assertThat(findings(turned)).containsExactly("guesses woodShapes:cube5mRoundCatwalkFiller04 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 14, 15, 16, 17, 18, 19})
    void everySectionOfEveryVersionFollowsItsCell(int version) throws IOException {
        RawPrefab in = new RawPrefab(version, 4, 2, 3)
                .put(3, 1, 0, "woodShapes:ramp", 8)
                .put(0, 0, 2, "cntGunSafe", 27);
        int ramp = in.index(3, 1, 0);
        int metaBits = version >= 18 ? 0x3FE00000 : 0x3FF00000;
        in.words[ramp] |= metaBits;
        in.words[0] = 0x00230000;
        in.density[ramp] = -7;
        in.damage[ramp] = (short) 40_000;
        in.paint.putAll(Map.of(ramp, "0102030405060000", 0, "0900000000000000"));
        in.water.put(in.index(1, 0, 0), "2c4c");
        in.tileEntities.add(new RawPrefab.Entry(18, new Cell(0, 0, 2), "cafe"));
        in.triggers.add(new RawPrefab.Entry(0, new Cell(3, 1, 0), "050607"));
        in.strayBytes = "deadbeef";

        TurnedBuild turned = turn(in, CW);
        RawPrefab out = written(turned);

        assertThat(turned.report().isExact()).isTrue();
        assertThat(out.version).isEqualTo(version);
        assertThat(out.blocks()).containsExactly("woodShapes:ramp 23 (0, 1, 0)", "cntGunSafe 24 (2, 0, 3)");
        int image = out.index(0, 1, 0);
        assertThat(out.words[image] & metaBits).isEqualTo(metaBits);
        assertThat(out.words[out.index(0, 0, 3)]).isEqualTo(0x00230000);
        assertThat(out.density[image]).isEqualTo((byte) -7);
        assertThat(out.damage[image]).isEqualTo((short) 40_000);
        assertThat(out.paint).isEqualTo(Map.of(image, "0102030405060000", out.index(0, 0, 3), "0900000000000000"));
        assertThat(out.water).isEqualTo(version >= 17 ? Map.of(out.index(0, 0, 2), "2c4c") : Map.of());
        assertThat(out.tileEntities).containsExactly(new RawPrefab.Entry(18, new Cell(2, 0, 3), "cafe"));
        assertThat(out.triggers)
                .hasSize(version >= 16 ? 1 : 0)
                .allMatch(new RawPrefab.Entry(0, new Cell(0, 1, 0), "050607")::equals);
        assertThat(out.strayBytes).isEqualTo("deadbeef");
    }

    @Test
    void paintKeepsItsCellUnderAll48Turns() throws IOException {
        RawPrefab in = new RawPrefab(19, 5, 6, 7);
        for (int cell = 0; cell < in.words.length; cell += 1 + cell % 3) {
            in.paint.put(cell, "%02x0000000000".formatted(cell) + "0000");
        }
        for (Orientation turn : Orientation.all()) {
            RawPrefab out = written(turn(in, moves(turn)));
            assertThat(out.paint).hasSameSizeAs(in.paint);
            in.paint.forEach((cell, paint) -> assertThat(
                            out.paint.get(out.index(turn.applyWithin(in.size, in.cell(cell)))))
                    .isEqualTo(paint));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "woodShapes:ramp,               1, woodShapes:ramp,                3, 010203060504",
        "woodShapes:ramp,              12, woodShapes:ramp,               20, 010203060504",
        "woodShapes:wedge60Corner,      0, woodShapes:wedge60Corner,       3, 010206050403",
        "woodShapes:rampCorner,         0, woodShapes:rampCorner,          1, 010204030605",
        "woodShapes:windowTrim,         0, woodShapes:windowTrim,          4, 020103040506",
        "myShapes:windowTrimTopLeft,    0, myShapes:windowTrimTopRight,    0, 010203060504",
        "woodShapes:wedge60TipHalfLeft, 0, woodShapes:wedge60TipHalfRight, 2, 010205040306",
        "sleeperSideLeft,              24, sleeperSideRight,              27, 010203060504",
        "terrStone,                     1, terrStone,                      1, 010203040506",
        "forestFlower,                 30, forestFlower,                  30, 010203040506"
    })
    void mirrorsEachKindOfBlockAndItsPaint(String name, int rotation, String twin, int image, String paint)
            throws IOException {
        RawPrefab in = single(name, rotation);
        in.paint.put(0, "0102030405060000");
        RawPrefab out = written(turn(in, MIRROR));
        assertThat(out.blocks()).containsExactly(twin + " " + image + " (0, 0, 0)");
        assertThat(out.paint).containsEntry(0, paint + "0000");
    }

    @Test
    void aSiblingThatIsListedKeepsItsId() throws IOException {
        RawPrefab in =
                new RawPrefab(17, 2, 1, 1).put(0, 0, 0, "sleeperSideLeft", 0).put(1, 0, 0, "sleeperSideRight", 0);
        RawPrefab out = written(turn(in, MIRROR));
        assertThat(out.names).isEqualTo(in.names);
        assertThat(out.words).isEqualTo(in.words);
    }

    @Test
    void aDecalStaysOnItsFaceOfTheWorld() throws IOException {
        RawPrefab in = single("terrAsphalt", 2);
        int decalOnNorth = 1 << 31 | 9 << 26 | 2 << 22;
        int plain = in.words[0];
        in.words[0] |= decalOnNorth;
        assertThat(written(turn(in, CW)).words[0]).isEqualTo(plain | 1 << 31 | 9 << 26 | 5 << 22);
    }

    @Test
    void aSavedChildBecomesAir() throws IOException {
        RawPrefab in = single("cntGunSafe", 9);
        in.words[0] |= 1 << 30;
        assertThat(written(turn(in, CW)).words).containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource({
        "cntGunSafe,              24, cw x,     diagonals, 10",
        "modBlock,                 0, cw x,     unlisted,  10",
        "modBlock,                 1, mirror x, unlisted,   3",
        "woodShapes:plateHalfDouble2,   1, mirror x, guesses,    3",
        "terrStone,                1, cw x,     terrain,    1",
        "terrStone,                1, mirror y, terrain,    1",
        "water,                    0, cw x,     water,      0",
        "forestFlower,             2, cw x,     plants,     2",
        "cntAmmoPileLarge,         2, mirror y, upright,    2"
    })
    void aLossIsRefusedUntilItsCauseIsAllowed(String name, int rotation, String move, String cause, int nearest)
            throws IOException {
        Moves moves = Map.of("cw x", TIP, "mirror x", MIRROR).getOrDefault(move, Moves.mirror(Axis.Y));
        RawPrefab in = new RawPrefab(19, 9, 9, 9).put(4, 4, 4, name, rotation);
        TurnedBuild turned = turn(in, moves);
        assertThat(findings(turned)).startsWith(cause + " " + name + " 1");
        assertThatThrownBy(() -> turned.allow("markers").write(file("out.tts"))).isInstanceOf(LossException.class);
        assertThat(file("out.blocks.nim")).doesNotExist();
        assertThat(written(turned.allow(cause)).rotation(in.index(4, 4, 4))).isEqualTo(nearest);
    }

    @Test
    void allowingOneLossOfABlockDoesNotAllowItsOther() throws IOException {
        TurnedBuild turned = turn(single("modStatue", 25), TIP);
        assertThat(findings(turned)).containsExactly("unlisted modStatue 1", "diagonals modStatue 1");
    }

    @Test
    void waterWiresAndPackedPaintAreReported() throws IOException {
        RawPrefab in = single("woodShapes:cube", 0);
        in.water.put(0, "0100");
        in.paint.put(0, "0102030405060700");
        in.tileEntities.add(new RawPrefab.Entry(15, Cell.ORIGIN, ""));
        TurnedBuild turned = turn(in, Moves.mirror(Axis.Y));
        assertThat(findings(turned))
                .containsExactlyInAnyOrder(
                        "water water 1", "paint painted blocks 1", "wiring tile entity of type 15 1");
        assertThat(written(turned.allow("all")).paint).isEqualTo(in.paint);
    }

    @Test
    void propsAndLettersArePlaced() throws IOException {
        RawPrefab in =
                new RawPrefab(19, 2, 2, 1).put(0, 0, 0, "cntGunSafe", 0).put(1, 0, 0, "woodShapes:signLetter_e", 0);
        TurnedBuild turned = turn(in, MIRROR);
        assertThat(findings(turned)).containsExactly("props cntGunSafe 1", "artwork woodShapes:signLetter_e 1");
        assertThat(turned.report().losses()).isEmpty();
    }

    /** Terrain ignores its rotation bits, so turning them is right whether or not a sunk block is terrain. */
    @Test
    void unlistedNamesTurnUprightWhateverTheirDensity() throws IOException {
        RawPrefab in = new RawPrefab(19, 1, 3, 1)
                .put(0, 0, 0, "modRamp", 1)
                .put(0, 1, 0, "modStatue", 25)
                .put(0, 2, 0, "modGrass", 29);
        in.density[0] = -128;
        TurnedBuild turned = turn(in, CW);
        assertThat(turned.report().isExact()).isTrue();
        assertThat(written(turned).blocks())
                .containsExactly("modRamp 2 (0, 0, 0)", "modStatue 26 (0, 1, 0)", "modGrass 29 (0, 2, 0)");
        assertThat(findings(turn(in, MIRROR))).contains("unlisted modRamp 1");
    }

    @ParameterizedTest
    @CsvSource({
        "modCorner,              mod*=2,           3",
        "modCorner,              mod*=-XZ,         1",
        "modCorner,              *=prop,           0",
        "couchModernCorner,      couch*=2,         1",
        "woodShapes:plateHalfDouble2, plateHalfD*=4,        4",
        "woodShapes:rampCorner,  *=2,              1",
        "woodShapes:rampCorner,  rampCorner=2,     3"
    })
    void aGlobFillsGapsAndAFullNameCorrects(String name, String assumption, int image) throws IOException {
        assertThat(written(turn(single(name, 0), MIRROR, Assumption.parse(assumption)))
                        .rotation(0))
                .isEqualTo(image);
    }

    @Test
    void aWallLampKeepsItsBackToTheWall() throws IOException {
        RawPrefab in =
                new RawPrefab(19, 2, 1, 1).put(0, 0, 0, "woodShapes:cube", 0).put(1, 0, 0, "lightSconce", 0);
        assertThat(written(turn(in, MIRROR)).blocks()).contains("lightSconce 2 (0, 0, 0)");
    }

    @Test
    void aPlaneWithOnlyALabelOrTheDefaultIsAGuess() throws IOException {
        assertThat(findings(turn(single("woodShapes:fencePicketBroken01", 0), MIRROR)))
                .containsExactly(
                        "guesses woodShapes:fencePicketBroken01 1", "artwork woodShapes:fencePicketBroken01 1");
        assertThat(findings(turn(single("cntFoodPileSmallCorner", 0), MIRROR)))
                .containsExactly("guesses cntFoodPileSmallCorner 1", "props cntFoodPileSmallCorner 1");
        assertThat(findings(turn(single("cntFoodPileSmallCorner", 0), CW))).isEmpty();
    }

    /** In x a diagonal stays on its diagonal, and a slope keeps its direction. */
    @ParameterizedTest
    @CsvSource({
        "rollUpGate4x3DiagonalWhite",
        "banditWallSidingDiagonal2x2Grey",
        "guardRailStraight8mIncline",
        "tentBiohazardRoofCornerInsideGrey",
        "signExitLightOffset",
        "woodShapes:arch3mWindowCornerTwoSided"
    })
    void aPlaneWithThinEvidenceIsAGuess(String name) throws IOException {
        assertThat(findings(turn(single(name, 0), MIRROR))).contains("guesses " + name + " 1");
    }

    @Test
    void aMouldingKeepsItsPaint() throws IOException {
        RawPrefab in = single("woodShapes:cubeBaseboard", 0);
        in.paint.put(0, "0102030405060000");
        assertThat(findings(turn(in, MIRROR))).isEmpty();
        assertThat(written(turn(in, MIRROR)).paint).containsEntry(0, "0102030605040000");
        TurnedBuild topForBottom = turn(in, MIRROR, Assumption.parse("cubeBaseboard=y"));
        assertThat(findings(topForBottom)).containsExactly("trim woodShapes:cubeBaseboard 1");
        assertThat(written(topForBottom).paint).isEqualTo(in.paint);
    }

    @Test
    void allowedRotationsAreLookedUpByName() {
        assertThat(BlockFacts.of("woodShapes:ramp").map(BlockFacts::allowedRotations))
                .contains(AllowedRotations.NO_45);
        assertThat(BlockFacts.of("ramp").map(BlockFacts::allowedRotations)).contains(AllowedRotations.NO_45);
        assertThat(BlockFacts.of("cntAmmoPileLarge").map(BlockFacts::allowedRotations))
                .contains(AllowedRotations.BASIC_90_AND_45);
        assertThat(BlockFacts.of("noSuchBlock").map(BlockFacts::allowedRotations))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"*=5", "*=facedir", "*=prop:2x0x1", "*=prop:999x999x999"})
    void aWrongAssumptionIsExplained(String assumption) {
        assertThatThrownBy(() -> turn(single("modBlock", 0), CW, Assumption.parse(assumption)))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("cannot assume", "expected");
    }
}
