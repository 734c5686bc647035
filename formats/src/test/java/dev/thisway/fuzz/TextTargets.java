package dev.thisway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import dev.thisway.testing.FuzzSuite;
import dev.thisway.testing.FuzzTarget;
import dev.thisway.text.CsvConverter;
import dev.thisway.text.EngineText;
import dev.thisway.text.Placement;
import dev.thisway.text.guess.Example;
import dev.thisway.text.guess.Guess;
import dev.thisway.text.pose.PoseFile;
import dev.thisway.text.pose.PoseFormat;
import dev.thisway.text.scene.Scene;
import dev.thisway.text.scene.SceneTable;
import dev.thisway.text.scene.ValueList;
import dev.thisway.text.table.CsvHead;
import dev.thisway.text.value.Convention;
import dev.thisway.text.value.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;

/** Fuzz targets for pasted text and tables. */
final class TextTargets {
    static final List<FuzzTarget> ALL = List.of(
            new FuzzTarget(
                    "pasted", scratch -> pastes(), FuzzTarget.refusingArguments((input, scratch) -> readsPaste(input))),
            new FuzzTarget(
                    "csv",
                    FuzzTarget.texts(
                            "id,x,y,z,qx,qy,qz,qw\n\"a,\"\"b\",1,2.5,-3e2,0,0.6,0,0.8\nc,,,,0,0,0,1\n",
                            "\uFEFFtitle\r\nx;y;z;pitch;yaw;roll;sx;sy;sz\r\n1,5;2;3;10;20;30;1;1;2\r\n\r\n",
                            "m00\tm01\tm02\tm10\tm11\tm12\tm20\tm21\tm22\n0\t-1\t0\t1\t0\t0\t0\t0\t1\n",
                            "axis_x,axis_y,axis_z,angle,dir_x,dir_y,dir_z\n0,1,0,90,1,0,0\n",
                            "t,name,cam_pos.x [mm],cam_pos.y [mm],cam_pos.z [mm],rotation_mode,yaw_deg,pitch_deg,roll_deg\n0,a,1,2,3,ZXY,4,5,6\n",
                            "M11 M12 M13 M14 M21 M22 M23 M24 M31 M32 M33 M34\n1 0 0 4 0 1 0 5 0 0 1 6\n",
                            "rx,ry,rz\n10,20,30"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsTable(input))),
            new FuzzTarget(
                    "poses",
                    FuzzTarget.texts(
                            "# timestamp tx ty tz qx qy qz qw\n0.5 1 2 3 0 0 0.6 0.8\n",
                            "1 0 0 4 0 1 0 5 0 0 1 6\n",
                            "1 0.8 0 0.6 0 1 2 3 1 a.jpg\n10.5 20.5 -1\n",
                            "#timestamp,p_RS_R_x [m],p_RS_R_y [m],p_RS_R_z [m],q_RS_w [],q_RS_x [],q_RS_y [],q_RS_z []\n1,1,2,3,1,0,0,0\n",
                            "{\"w\":8,\"frames\":[{\"file_path\":\"a\",\"transform_matrix\":[[1,0,0,4],[0,1,0,5],[0,0,1,6],[0,0,0,1]]}]}"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsPoses(input))),
            new FuzzTarget(
                    "scenes",
                    FuzzTarget.texts(
                            "[gd_scene]\n[node name=\"A\" type=\"Camera3D\"]\ntransform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 5)\nbones/1/position = Vector3(1, 2, 3)\n",
                            "%YAML 1.1\n--- !u!1 &1\n  m_Name: \"\\u00e4\"\n--- !u!4 &2\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 2}\n  m_LocalPosition: {x: 1, y: 2, z: 3}\n",
                            "%YAML 1.1\n--- !u!1001 &3\n  - target: {fileID: 9}\n    propertyPath: m_LocalScale.x\n    value: 2\n",
                            "Begin Actor Name=A\nBegin Object Class=X Name=\"B\"\nRelativeLocation=(X=1,Y=2,Z=3)\nEnd Object\nRootComponent=B\nEnd Actor\n",
                            "door: Quaternion(0,0,0,1)\ngate: Quaternion(0,1,0,0)\n"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsScene(input))),
            new FuzzTarget(
                    "examples",
                    FuzzTarget.texts("1 2 3 0 0.6 0 0.8 = 1 2 3 0 0.6 0 0.8\n1 2 3 -> position: 1 2 3"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsExamples(input))),
            new FuzzTarget(
                    "convention",
                    FuzzTarget.texts(
                            "axes=+x+z+y,unit=0.01,order=ZXY,angles=-z+x+y,degrees,wxyz,inverse",
                            "blender:ZXY,unit=cm"),
                    FuzzTarget.refusingArguments((input, scratch) -> !Convention.parse(new String(input, UTF_8))
                            .engine()
                            .name()
                            .isEmpty())));

    private static Settings lenient(Engine from) {
        return new Settings(
                from.to(Engine.BLENDER),
                Convention.of(from),
                Convention.of(Engine.BLENDER),
                null,
                List.of(),
                EnumSet.allOf(Settings.Switch.class));
    }

    private static boolean readsPoses(byte[] input) throws IOException {
        PoseFormat format = PoseFormat.of(new String(input, UTF_8), Engine.OPENCV);
        if (format != null) {
            PoseFormat other = pick(
                    List.of(PoseFormat.CSV, PoseFormat.TUM, PoseFormat.EUROC, PoseFormat.COLMAP, PoseFormat.NERF),
                    input.length);
            for (PoseFormat target : List.of(format, other)) {
                new PoseFile(format, target, lenient(Engine.OPENCV))
                        .convert(new ByteArrayInputStream(input), Writer.nullWriter());
            }
        }
        return format != null;
    }

    private static boolean readsScene(byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        Engine owner = Scene.ownerOf(text);
        Settings settings = lenient(owner == null ? Engine.UNITY : owner);
        EngineText source = EngineText.of(settings.conversion().from());
        Scene scene = owner == null
                ? ValueList.read(text, source, null, new IllegalArgumentException("no list"))
                : Scene.read(text, owner, source, settings);
        SceneTable.write(scene, settings, Writer.nullWriter());
        return true;
    }

    private static boolean readsExamples(byte[] input) {
        List<Example> examples = Example.parse(new String(input, UTF_8).lines().toList(), EngineText.of(Engine.UNITY));
        return !new Guess(examples, Engine.UNITY, true).fits().isEmpty();
    }

    private TextTargets() {}

    /** A seed's first byte picks the engine. */
    private static List<byte[]> pastes() throws IOException {
        return new String(FuzzSuite.projectFile("formats/src/test/resources/dev/thisway/text/readable.txt"), UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" :: ", 3))
                .filter(parts -> !parts[0].contains(":"))
                .map(parts -> (char) Engine.all().indexOf(Engine.parse(parts[0])) + parts[2].replace("\\n", "\n"))
                .map(seed -> seed.getBytes(UTF_8))
                .toList();
    }

    private static boolean readsPaste(byte[] input) {
        if (input.length == 0) {
            return false;
        }
        Conversion conversion = pick(Engine.all(), input[0]).to(pick(Engine.all(), input.length));
        String text = new String(input, 1, input.length - 1, UTF_8);
        for (Placement reading : EngineText.of(conversion.from()).read(text).readings()) {
            try {
                EngineText.of(conversion.to())
                        .write(
                                reading.convertedBy(conversion),
                                pick(List.of(RotationForm.values()), input.length / 12));
            } catch (RollException loss) {
                // The text was read, and the target's angles cannot hold it.
            }
        }
        return true;
    }

    private static boolean readsTable(byte[] input) throws IOException {
        CsvHead.isTable(input);
        CsvConverter.of(Engine.UNREAL.to(Engine.BLENDER))
                .as(pick(List.of(RotationForm.values()), input.length))
                .convert(new ByteArrayInputStream(input), Writer.nullWriter());
        return true;
    }

    private static <T> T pick(List<T> choices, int number) {
        return choices.get(Math.floorMod(number, choices.size()));
    }
}
