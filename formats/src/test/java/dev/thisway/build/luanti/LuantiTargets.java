package dev.thisway.build.luanti;

import dev.thisway.build.BadInputException;
import dev.thisway.fuzz.Workout;
import dev.thisway.testing.FuzzSuite;
import dev.thisway.testing.FuzzTarget;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Fuzz targets for Luanti. */
public final class LuantiTargets {
    private static final Workout WORKOUT = Workout.writing(".mts", ".we", ".lua");

    private static final String NODES = """
            0 0 0 my:corner 0 32
            1 0 0 old:corner 0 1
            2 0 0 my:post 0 2
            3 0 0 my:wedge 0 7
            4 0 0 my:statue 0 1
            5 0 0 my:desk 0 0""";

    public static final List<FuzzTarget> ALL = List.of(
            new FuzzTarget(
                    "luanti-mts",
                    scratch -> schematics(),
                    (input, scratch) -> WORKOUT.reads(Files.write(scratch.resolve("in"), deflated(input)))),
            new FuzzTarget(
                    "luanti-we",
                    FuzzTarget.texts(
                            "1 2 -3 default:chest 0 4\n1 3 -3 doors:hidden 0 0 -- remark\n",
                            "return {{{2}},{[\"x\"]=0,[\"y\"]=0,[\"z\"]=0,[\"name\"]=\"air\",[\"meta\"]={3}},{[\"a\"]='b'}}",
                            "5:local _={};_[1]=\"a:b\";_[2]={y=2,z=-3};_[2].x=1;_[2].name=_[1];r1=4;return {_[2]}",
                            """
                            5,a=b:return {{x=0,y=0,z=0,name="doors:door_wood_c",param2=1,meta={fields={state="1"}}},
                            {x=0,y=1,z=0,name="doors:hidden",n={1/0,-2e20,true,nil},t="\\"\\0271\\x41\\u{41}"},{note="a"},
                            {x=2,y=0,z=1,name="beds:bed_bottom",param1=9},{x=2,y=0,z=2,name="beds:bed_top"}}""",
                            """
                            5:return {{x=0,y=0,z=0,name="mcl_banners:standing_banner",meta={fields={rotation_level="1"}}},
                            {x=1,y=0,z=0,name="mcl_doors:iron_door_t_1",meta={fields={is_mirrored="0"}}}}"""),
                    (input, scratch) -> WORKOUT.reads(Files.write(scratch.resolve("in"), input))),
            new FuzzTarget(
                    "luanti-lua",
                    FuzzTarget.texts(LuaSchematicTest.MOD, LuaSchematicTest.SERIALIZED),
                    (input, scratch) -> WORKOUT.reads(Files.write(scratch.resolve("in"), input))),
            new FuzzTarget("luanti-dump", FuzzTarget.texts(NodeDumpTest.DUMP), LuantiTargets::readsDump));

    private LuantiTargets() {}

    private static boolean readsDump(byte[] input, Path scratch) throws IOException {
        NodeDump dump;
        try {
            dump = NodeDump.read(Files.write(scratch.resolve("nodes.jsonl"), input));
        } catch (BadInputException refused) {
            return false;
        }
        return Workout.writing(".we").with(dump).reads(Fixtures.write(scratch.resolve("in"), NODES));
    }

    /** Returns schematics whose node data is not compressed, so that the fuzzer reaches it. */
    private static List<byte[]> schematics() throws IOException {
        List<byte[]> files = new ArrayList<>(List.of(inflated(FuzzSuite.projectFile("examples/house.mts"))));
        List<String> names = List.of("ignore", "stairs:stair_inner_wood", "default:torch_wall", "doors:door_wood_a");
        int[][] cells = {{0, 0, 0}, {1, 255, 21}, {2, 127, 3}, {3, 60, 1}};
        for (int version = 1; version <= 4; version++) {
            files.add(inflated(Fixtures.schematic(version, new int[] {2, 2, 1}, new int[] {127, 60}, names, cells)));
        }
        return files;
    }

    private static byte[] inflated(byte[] file) throws IOException {
        int header = headerLength(file);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        plain.write(file, 0, header);
        new InflaterInputStream(new ByteArrayInputStream(file, header, file.length - header)).transferTo(plain);
        return plain.toByteArray();
    }

    private static byte[] deflated(byte[] plain) throws IOException {
        int header = headerLength(plain);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(plain, 0, header);
        try (OutputStream body = new DeflaterOutputStream(file)) {
            body.write(plain, header, plain.length - header);
        }
        return file.toByteArray();
    }

    /** Returns where the names end, or the whole length if they do not. */
    private static int headerLength(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        try {
            int at = 12 + (in.getChar(4) >= 3 ? in.getChar(8) : 0);
            int names = in.getChar(at);
            for (at += 2; names > 0; names--) {
                at += 2 + in.getChar(at);
            }
            return Math.min(at, file.length);
        } catch (IndexOutOfBoundsException cutShort) {
            return file.length;
        }
    }
}
