package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.space.Vec3;
import java.util.List;

/** An entity's velocity, and what drives it. */
final class Motion {
    /** The last two are a fireball's, in earlier versions. */
    static final List<String> VECTORS = List.of("Motion", "power", "direction");

    private Motion() {}

    static Compound turn(Compound data, WorldTurn turn) {
        Compound turned = data;
        for (String key : VECTORS) {
            Vec3 vector = Coordinates.vector(data.get(key));
            if (vector != null) {
                turned = turned.with(key, Coordinates.listLike(data.get(key), turn.apply(vector)));
            }
        }
        if (data.get("PushX") instanceof Number x && data.get("PushZ") instanceof Number z) {
            Vec3 push = turn.apply(new Vec3(x.doubleValue(), 0, z.doubleValue()));
            turned = turned.withNumber("PushX", push.x()).withNumber("PushZ", push.z());
        }
        return turned;
    }
}
