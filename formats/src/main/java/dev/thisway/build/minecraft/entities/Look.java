package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.Turn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.space.Angle;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.Set;

/** Where an entity looks, in degrees. Yaw is clockwise from south, and pitch is downwards. */
record Look(double yaw, double pitch) {
    private static final String KEY = "Rotation";

    /** These count both angles the other way. */
    private static final Set<String> ARROWS = Set.of("arrow", "spectral_arrow", "trident");

    static Look of(Compound data) {
        double[] angles = Coordinates.numbers(data.get(KEY), 2);
        return angles == null ? new Look(0, 0) : new Look(angles[0], angles[1]);
    }

    static Look towards(Direction side) {
        return Sides.isHorizontal(side)
                ? new Look(90 * Sides.HORIZONTAL.indexOf(side), 0)
                : new Look(0, -90 * side.sign());
    }

    static Compound turn(Entity entity, Turn turn) {
        Look look = of(entity.data());
        if (!entity.data().has(KEY) && !BlockState.isVanilla(entity.id())) {
            return entity.data();
        }
        return (ARROWS.contains(entity.kind()) ? look.negated().turned(turn).negated() : look.turned(turn))
                .writeTo(entity.data());
    }

    /** Replaces the angles of a hanging entity, which only repeat its facing. */
    static Compound follow(Compound data, Direction before, Direction after) {
        return before == after || !data.has(KEY) ? data : towards(after).writeTo(data);
    }

    Compound writeTo(Compound data) {
        Look stored = of(data);
        boolean isSame = Double.compare(yaw, stored.yaw) == 0 && Double.compare(pitch, stored.pitch) == 0;
        return isSame ? data : data.with(KEY, Coordinates.listLike(data.get(KEY), yaw, pitch));
    }

    boolean isFinite() {
        return Double.isFinite(yaw) && Double.isFinite(pitch);
    }

    /** Returns the rotation that takes south to this. */
    Rotation toRotation() {
        return Rotation.about(Axis.X, Angle.ofDegrees(pitch)).then(Rotation.about(Axis.Y, Angle.ofDegrees(-yaw)));
    }

    private Look negated() {
        return new Look(0 - yaw, 0 - pitch);
    }

    Look turned(Turn turn) {
        if (!isFinite()) {
            return this;
        } else if (!turn.isTipped()) {
            double image = turn.applyToYaw(yaw, 90);
            return new Look(
                    image == yaw ? yaw : Angle.ofDegrees(image).wrapped().degrees(),
                    turn.isUpright() ? pitch : 0 - pitch);
        }
        Vec3 ahead = turn.apply(toRotation().apply(Vec3.Z));
        double level = Math.hypot(ahead.x(), ahead.z());
        return new Look(
                level == 0 ? yaw : Math.toDegrees(Math.atan2(0 - ahead.x(), ahead.z())),
                Math.toDegrees(Math.atan2(0 - ahead.y(), level)));
    }
}
