package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.space.Vec3;
import java.util.List;

/** An armour stand's pose is three angles for each part, in the stand's own frame. Only a mirror changes it. */
final class ArmourStands {
    private ArmourStands() {}

    static Compound mirror(Compound data) {
        return data.update("Pose", Compound.class, ArmourStands::mirrorPose)
                .update("equipment", Compound.class, held -> held.swap("mainhand", "offhand"))
                .update("HandItems", TagList.class, ArmourStands::otherHands)
                .update("DisabledSlots", Integer.class, ArmourStands::otherHandsLocks);
    }

    /** Each of three bytes has a bit for the main hand, and five further on one for the other hand. */
    private static int otherHandsLocks(int locks) {
        int differing = (locks ^ (locks >> 5)) & 0x010101;
        return locks ^ differing ^ (differing << 5);
    }

    private static Compound mirrorPose(Compound pose) {
        return pose.swap("LeftArm", "RightArm").swap("LeftLeg", "RightLeg").updateAll((part, tag) -> {
            Vec3 angles = Coordinates.vector(tag);
            return angles == null ? tag : Coordinates.listLike(tag, angles.x(), 0 - angles.y(), 0 - angles.z());
        });
    }

    private static TagList otherHands(TagList held) {
        List<Object> items = held.items();
        return items.size() == 2 ? held.withItems(List.of(items.get(1), items.get(0))) : held;
    }
}
