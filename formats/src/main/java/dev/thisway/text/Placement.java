package dev.thisway.text;

import dev.thisway.engine.Conversion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As much of a transform as a text gives. A part that it does not give is null.
 *
 * @param isCamera whether the text calls it a camera or a light, so that it is converted as one
 */
public record Placement(
        @Nullable Vec3 position,
        @Nullable Rotation rotation,
        @Nullable Vec3 scale,
        @Nullable Vec3 direction,
        boolean isCamera) {
    public static final Placement NOTHING = new Placement(null, null, null, null);

    public Placement(
            @Nullable Vec3 position, @Nullable Rotation rotation, @Nullable Vec3 scale, @Nullable Vec3 direction) {
        this(position, rotation, scale, direction, false);
    }

    public static Placement of(Rotation rotation) {
        return NOTHING.withRotation(rotation);
    }

    /** Returns a position, scale or direction alone. */
    public static Placement of(Kind kind, Vec3 vector) {
        return switch (kind) {
            case POSITION -> new Placement(vector, null, null, null);
            case SCALE -> new Placement(null, null, vector, null);
            case DIRECTION -> new Placement(null, null, null, vector);
            case ROTATION -> throw new IllegalArgumentException("a vector is a rotation only by a convention");
        };
    }

    public static Placement from(Transform transform) {
        return new Placement(transform.position(), transform.rotation(), transform.scale(), null);
    }

    /** Returns a transform in which each missing part does nothing. */
    public Transform toTransform() {
        return new Transform(
                position == null ? Vec3.ZERO : position,
                rotation == null ? Rotation.IDENTITY : rotation,
                scale == null ? Vec3.ONE : scale);
    }

    public Placement withRotation(Rotation newRotation) {
        return new Placement(position, newRotation, scale, direction, isCamera);
    }

    /** Returns a copy that is, or is not, a camera or a light. */
    public Placement withCamera(boolean camera) {
        return new Placement(position, rotation, scale, direction, camera);
    }

    /**
     * Returns the placement that undoes this one.
     *
     * @throws IllegalArgumentException if that would shear, or if there is a direction
     */
    public Placement inverse() {
        if (direction != null) {
            throw new IllegalArgumentException("a direction has no inverse");
        }
        Transform whole = toTransform();
        Rotation back = whole.rotation().inverse();
        Transform undone = whole.scale().equals(Vec3.ONE)
                ? new Transform(back.apply(whole.position()).negated(), back, Vec3.ONE)
                : whole.toAffine().inverse().decompose();
        return new Placement(
                position == null ? null : undone.position(),
                rotation == null && undone.rotation().equals(Rotation.IDENTITY) ? null : undone.rotation(),
                scale == null ? null : undone.scale(),
                null,
                isCamera);
    }

    /** Returns the parts that are there. */
    public List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            if (kind == Kind.ROTATION ? rotation != null : vector(kind) != null) {
                kinds.add(kind);
            }
        }
        return kinds;
    }

    /** Returns the position, scale or direction, if it is there. */
    public @Nullable Vec3 vector(Kind kind) {
        return switch (kind) {
            case POSITION -> position;
            case SCALE -> scale;
            case DIRECTION -> direction;
            case ROTATION -> null;
        };
    }

    /**
     * Returns the parts of both.
     *
     * @throws IllegalArgumentException if both have the same part
     */
    public Placement and(Placement other) {
        return new Placement(
                either(position, other.position, Kind.POSITION),
                either(rotation, other.rotation, Kind.ROTATION),
                either(scale, other.scale, Kind.SCALE),
                either(direction, other.direction, Kind.DIRECTION),
                isCamera || other.isCamera);
    }

    private static <T> @Nullable T either(@Nullable T one, @Nullable T other, Kind kind) {
        if (one != null && other != null) {
            throw new IllegalArgumentException(
                    "the text has more than one " + kind
                            + "; give one object at a time, with its parts labelled position:, rotation: and scale:, or a CSV table");
        }
        return one != null ? one : other;
    }

    public Placement convertedBy(Conversion usual) {
        Conversion conversion = isCamera ? usual.forCameras() : usual;
        return new Placement(
                position == null ? null : conversion.convertPosition(position),
                rotation == null ? null : conversion.convert(rotation),
                scale == null ? null : conversion.convertScale(scale),
                direction == null ? null : conversion.convertDirection(direction),
                isCamera);
    }
}
