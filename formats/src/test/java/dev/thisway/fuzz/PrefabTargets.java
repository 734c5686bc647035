package dev.thisway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.sevendays.GameDirectory;
import dev.thisway.build.sevendays.install.Configuration;
import dev.thisway.build.sevendays.install.Install;
import dev.thisway.cube.Cell;
import dev.thisway.testing.FuzzTarget;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Fuzz targets for 7 Days to Die. Each replaces one file of a sound prefab. */
final class PrefabTargets {
    private static final Workout WORKOUT = Workout.writing(".tts");

    private static final String SETTINGS = """
            <?xml version="1.0"?><!-- a --><prefab>
            <property name="PrefabSize" value="4, 2, 3"/><property name="RotationToFaceNorth" value="2"/>
            <property name="YOffset" value="-1"/><property name='TraderAreaProtect' value='1,0,7'></property>
            <property name="SleeperVolumeSize" value="2,1,1#1,2,3"/><property name="SleeperVolumeStart" value="0,0,0#1,0,1"/>
            <property name="POIMarkerType" value="PartSpawn,RoadExit"/><property name="POIMarkerStart" value="0,0,0#1,0,1"/>
            <property name="POIMarkerSize" value="1,1,1#2,0,1"/><property name="POIMarkerPartRotations" value="1,0"/>
            <property name="StaticSpawner.Size" value="1.5,2,3"/><property name="Author" value="a &amp; b"/><![CDATA[<]]>
            <property class="Stats"><property name="TraderAreaTeleportCenter" value="0, 2, 1"/></property></prefab>""";

    /** It serves as both blocks.xml and shapes.xml. */
    private static final String CONFIG = """
            <blocks><block name="cntDeskWoodFull"><property name="Shape" value="ModelEntity"/>
            <property name="MultiBlockDim" value="2,1,1"/><property name="OnlySimpleRotations" value="true"/></block>
            <block name="myBlock"><property name="Extends" value="cntDeskWoodFull" param1="Icon, MultiBlockDim"/>
            <property name="SymType" value="3"/></block><block name="terrDirt"><property name="Shape" value="Terrain"/></block>
            <shape name="cube"><property name="ShapeAltTexture" value="T,B,N,W,S,443"/>
            <property name="WaterClipPlane" value="0, 0.76, 0.65, -0.97"/><property name="WaterFlow" value="T,N,W,E,"/></shape>
            <shape name="ramp"><property name="MirrorSibling" value="fin"/><property name="WaterFlow" value="T,N,W,E,"/></shape>
            <shape name="fin"><property name="MirrorSibling" value="ramp"/><property name="WaterFlow" value="T,N,W,S,"/></shape>
            </blocks>""";

    private static final String PATCHES = """
            <configs><append xpath="/blocks"><block name="b"><property name="Extends" value="myBlock"/></block></append>
            <set xpath="//block[@name='myBlock']/property[starts-with(@name,'Sym')]/@value">2</set>
            <csv xpath="//property[@name='WaterFlow']/@value" op="remove">T*</csv><remove xpath="//shape[2]"/>
            <conditional><if cond="!mod_loaded('a')"/><else><include filename="blocks.xml"/></else></conditional>
            <setattribute xpath="/blocks/block[1]" name="tags">c</setattribute></configs>""";

    static final List<FuzzTarget> ALL = List.of(
            new FuzzTarget("7dtd-patches", scratch -> List.of(PATCHES.getBytes(UTF_8)), PrefabTargets::appliesPatches),
            replacing(".tts", scratch -> saved(scratch, ".tts", 13, 16, 17, 19)),
            replacing(".blocks.nim", scratch -> saved(scratch, ".blocks.nim", 19)),
            replacing(
                    ".ins",
                    scratch -> Stream.of("0102000000000000030102", "0203000000ff0180")
                            .map(HexFormat.of()::parseHex)
                            .toList()),
            replacing(".xml", scratch -> List.of(SETTINGS.getBytes(UTF_8), SETTINGS.getBytes(UTF_16))),
            new FuzzTarget("7dtd-config", FuzzTarget.texts(CONFIG), PrefabTargets::readsConfig));

    private PrefabTargets() {}

    private static FuzzTarget replacing(String suffix, FuzzTarget.Seeds seeds) {
        return new FuzzTarget("7dtd-" + suffix.substring(suffix.lastIndexOf('.') + 1), seeds, (input, scratch) -> {
            Path prefab = soundPrefab(scratch);
            Files.write(RawPrefab.beside(prefab, suffix), input);
            return WORKOUT.reads(prefab);
        });
    }

    private static boolean readsConfig(byte[] input, Path scratch) throws IOException {
        Files.write(scratch.resolve("blocks.xml"), input);
        Files.write(scratch.resolve("shapes.xml"), input);
        GameDirectory game;
        try {
            game = GameDirectory.read(scratch);
        } catch (BadInputException refused) {
            return false;
        }
        return WORKOUT.with(game).reads(soundPrefab(scratch));
    }

    /** Whatever is wrong with a mod, the rest of the game is read. */
    private static boolean appliesPatches(byte[] input, Path scratch) throws IOException {
        Path mod = scratch.resolve("mod");
        Files.createDirectories(mod.resolve("Config"));
        Files.writeString(scratch.resolve("blocks.xml"), CONFIG);
        Files.writeString(mod.resolve("ModInfo.xml"), "<xml><Name value='a'/></xml>");
        Files.write(mod.resolve("Config/blocks.xml"), input);
        return Configuration.read(new Install(scratch, List.of(mod), List.of()))
                .skipped()
                .isEmpty();
    }

    private static Path soundPrefab(Path scratch) throws IOException {
        Path file = scratch.resolve("in.tts");
        return Files.exists(file) ? file : prefab(19).write(file);
    }

    private static List<byte[]> saved(Path scratch, String suffix, int... versions) throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (int version : versions) {
            Path file = prefab(version).write(scratch.resolve("seed.tts"));
            files.add(Files.readAllBytes(RawPrefab.beside(file, suffix)));
        }
        return files;
    }

    private static RawPrefab prefab(int version) {
        RawPrefab prefab = new RawPrefab(version, 4, 2, 3)
                .put(0, 0, 0, "terrDirt", 0)
                .put(1, 0, 0, "woodShapes:ramp", 7)
                .put(2, 0, 0, "woodShapes:cube", 0)
                .put(1, 0, 1, "cntDeskWoodFull", 1)
                .put(3, 0, 2, "sleeperSideLeft", 25)
                .put(0, 1, 2, "myBlock", 3);
        prefab.density[0] = Byte.MIN_VALUE;
        prefab.paint.put(2, "0102030405060000");
        prefab.water.put(7, "1027");
        prefab.tileEntities.add(new RawPrefab.Entry(18, new Cell(1, 0, 1), "cafe"));
        prefab.triggers.add(new RawPrefab.Entry(0, new Cell(1, 0, 1), "00"));
        return prefab;
    }
}
