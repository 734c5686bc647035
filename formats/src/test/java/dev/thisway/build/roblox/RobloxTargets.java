package dev.thisway.build.roblox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import dev.thisway.build.Copy;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.fuzz.Workout;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import dev.thisway.testing.FuzzTarget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jpountz.lz4.LZ4Factory;

/** Fuzz targets for Roblox's files. */
public final class RobloxTargets {
    private static final int HEADER_BYTES = 32;

    private static final Workout WORKOUT = new Workout(
            List.of(Moves.cw(Axis.Y), Moves.mirror(Axis.X), Moves.cw(Axis.Z, 37)),
            List.of("", ".rbxm", ".rbxmx"),
            List.of());

    private static final Workout COPIES =
            new Workout(List.of(Moves.mirror(Axis.X).thenShift(4, 0, 0)), List.of(""), List.of(Copy.ONCE));

    public static final List<FuzzTarget> ALL = List.of(
            new FuzzTarget("roblox-xml", scratch -> seeds(Encoding.XML, file -> file), RobloxTargets::reads),
            // Stored chunks let the fuzzer reach the values.
            new FuzzTarget(
                    "roblox-binary",
                    scratch -> seeds(Encoding.BINARY, file -> repacked(file, false)),
                    RobloxTargets::reads),
            new FuzzTarget(
                    "roblox-packed",
                    scratch -> {
                        byte[] lz4 = Encoding.BINARY.bytesOf(ExampleHut.model());
                        return List.of(lz4, repacked(lz4, true));
                    },
                    RobloxTargets::reads));

    private RobloxTargets() {}

    private static boolean reads(byte[] input, Path scratch) throws IOException {
        Path file = Files.write(scratch.resolve("in"), input);
        return WORKOUT.reads(file) && COPIES.reads(file);
    }

    private static List<byte[]> seeds(Encoding encoding, UnaryOperator<byte[]> finish) {
        return Stream.of(
                        ExampleHut.model(),
                        place(),
                        machine(),
                        Figures.r6().add(Figures.wave("Right Arm"), Figures.curves("Right Arm")))
                .map(encoding::bytesOf)
                .map(finish)
                .toList();
    }

    private static Item place() {
        Item mesh = Item.part("MeshPart", "Rock", CFrame.of(1, 2, 3)).with("MeshId", "rbxassetid://1");
        Item truss = Item.part("TrussPart", "Ladder", CFrame.of(4, 5, 6)).with("TopSurface", 3);
        truss.add(new Item("SpecialMesh", "Mesh").with("MeshType", 2).with("Scale", Vec3.ONE));
        truss.add(new Item("Handles", "Handles").with("Faces", (byte) 3));
        Item terrain = Item.part("Terrain", "Terrain", CFrame.IDENTITY)
                .with("SmoothGrid", Voxels.smooth(Map.of(new Cell(1, 2, 3), 2)));
        terrain.with("PhysicsGrid", new byte[] {2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        terrain.with("ClusterGridV3", Voxels.blocks(0x09));
        Item script = new Item("Script", "Script").with("Source", "part.CFrame = CFrame.new(1, 2, 3)");
        return Item.workspace(
                mesh, truss, terrain, script, new Item("Camera", "Camera").with("CFrame", CFrame.IDENTITY));
    }

    private static Item machine() {
        Item base = Item.part("Handle", CFrame.of(0, 1, 0)).with("PivotOffset", CFrame.of(0, 1, 0));
        Item arm = Item.part("Arm", CFrame.of(3, 1, 0)).with("shape", 2).with("Velocity", Vec3.ONE);
        Item hold = new Item("Attachment", "Hold").with("CFrame", CFrame.of(1, 0, 0));
        Item weld =
                new Item("WeldConstraint", "Weld").with("Part0Internal", base).with("Part1Internal", arm);
        Item force = new Item("VectorForce", "Push").with("Attachment0", hold).with("RelativeTo", 0);
        Item gyro = new Item("BodyGyro", "Gyro").with("MaxTorque", new Vec3(1, 0, 1));
        base.add(hold, weld.with("CFrame0", CFrame.of(3, 0, 0)), force.with("Force", Vec3.ONE), gyro);
        return new Item("Tool", "Tool")
                .with("Grip", CFrame.of(0, 0, 1))
                .with("PrimaryPart", base)
                .add(base, arm);
    }

    /** Takes a file whose chunks are in LZ4, and stores them plainly or in ZSTD. */
    private static byte[] repacked(byte[] file, boolean inZstd) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(file, 0, HEADER_BYTES);
        for (ByteBuffer chunk : BinaryFixture.chunksOf(file)) {
            byte[] whole = new byte[chunk.order(ByteOrder.LITTLE_ENDIAN).limit()];
            chunk.get(0, whole);
            byte[] body = Arrays.copyOfRange(whole, 16, whole.length);
            int plainBytes = chunk.getInt(8);
            if (chunk.getInt(4) != 0) {
                body = LZ4Factory.safeInstance().safeDecompressor().decompress(body, plainBytes);
            }
            body = inZstd ? Zstd.compress(body) : body;
            out.writeBytes(BinaryFixture.chunk(
                    new String(whole, 0, 4, ISO_8859_1), inZstd ? body.length : 0, plainBytes, body));
        }
        return out.toByteArray();
    }
}
