package dev.thisway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.testing.FuzzSuite;
import dev.thisway.testing.FuzzTarget;
import dev.thisway.text.CsvConverter;
import dev.thisway.text.EngineText;
import dev.thisway.text.Placement;
import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Writer;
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
                            "rx,ry,rz\n10,20,30"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsTable(input))));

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
        CsvConverter.isTable(input);
        CsvConverter.of(Engine.UNREAL.to(Engine.BLENDER))
                .as(pick(List.of(RotationForm.values()), input.length))
                .convert(new ByteArrayInputStream(input), Writer.nullWriter());
        return true;
    }

    private static <T> T pick(List<T> choices, int number) {
        return choices.get(Math.floorMod(number, choices.size()));
    }
}
