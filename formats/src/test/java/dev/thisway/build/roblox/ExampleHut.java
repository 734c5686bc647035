package dev.thisway.build.roblox;

import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The model in {@code examples/}: a hut with a sloping roof, a corner wedge, a sign and a hinged door. */
final class ExampleHut {
    private ExampleHut() {}

    /** Writes both encodings into the folder that is named. */
    public static void main(String[] args) throws IOException {
        Files.write(Path.of(args[0], "hut.rbxm"), Encoding.BINARY.bytesOf(model()));
        Files.write(Path.of(args[0], "hut.rbxmx"), Encoding.XML.bytesOf(model()));
    }

    static Item model() {
        Item onWall = new Item("Attachment", "WallHinge").with("CFrame", upright(1, -0.5, -4.25));
        Item onDoor = new Item("Attachment", "DoorHinge").with("CFrame", upright(-1.25, 0, 0));
        Item hinge =
                new Item("HingeConstraint", "Hinge").with("Attachment0", onWall).with("Attachment1", onDoor);
        hinge.with("LowerAngle", 0.0).with("UpperAngle", 110.0);
        Item walls = part("Part", "Walls", new Vec3(0, 3, 0), new Vec3(10, 6, 8))
                .add(onWall, new Item("Decal", "Sign").with("Face", 3));
        Item door = part("Part", "Door", new Vec3(2.25, 2.5, -4.25), new Vec3(2.5, 4.5, 0.5))
                .add(onDoor, hinge);
        Item roof = part("WedgePart", "Roof", new Vec3(0, 7.5, 0), new Vec3(10, 3, 8));
        Item weld = new Item("Weld", "Weld").with("Part0", walls).with("Part1", roof);
        roof.add(weld.with("C0", CFrame.of(0, 3, 0)).with("C1", CFrame.of(0, -1.5, 0)));
        Item buttress = part("CornerWedgePart", "Buttress", new Vec3(-6, 2, 2), new Vec3(2, 4, 3));
        return new Item("Model", "Hut")
                .with("WorldPivotData", Optional.of(CFrame.IDENTITY))
                .add(walls, door, roof, buttress);
    }

    private static Item part(String className, String name, Vec3 position, Vec3 size) {
        return Item.part(className, name, CFrame.of(position)).with("size", size);
    }

    /** A hinge turns about its attachments' x. */
    private static CFrame upright(double x, double y, double z) {
        return CFrame.of(x, y, z, 0, -1, 0, 1, 0, 0, 0, 0, 1);
    }
}
