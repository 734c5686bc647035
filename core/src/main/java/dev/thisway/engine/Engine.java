package dev.thisway.engine;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;
import static dev.thisway.engine.EulerConvention.ofXyz;
import static dev.thisway.engine.LengthUnit.CENTIMETRE;
import static dev.thisway.engine.LengthUnit.INCH;
import static dev.thisway.engine.LengthUnit.METRE;
import static dev.thisway.engine.LengthUnit.STUD;
import static dev.thisway.space.EulerOrder.EXTRINSIC_XYZ;
import static dev.thisway.space.EulerOrder.EXTRINSIC_ZXY;
import static dev.thisway.space.EulerOrder.INTRINSIC_XYZ;
import static dev.thisway.space.EulerOrder.INTRINSIC_YXZ;
import static dev.thisway.space.EulerOrder.INTRINSIC_ZYX;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.engine.EulerConvention.Support;
import java.util.ArrayList;
import java.util.List;

/**
 * One engine's conventions: {@code Engine.UNITY.to(Engine.UNREAL).convert(frame)}. {@link #of} defines another. The
 * evidence for each row is in docs/conventions.md.
 *
 * @param axes those of an unturned actor
 * @param front the way that an unturned model faces
 * @param camera a camera's own axes
 */
public record Engine(
        String name, Axes axes, Direction front, Axes camera, Compass compass, LengthUnit unit, EulerConvention euler) {
    private static final Axes Y_UP_RIGHT_HANDED = new Axes(POS_X, POS_Y, NEG_Z);
    private static final Axes Y_UP_LEFT_HANDED = new Axes(POS_X, POS_Y, POS_Z);
    private static final Axes X_FORWARD_Y_LEFT = new Axes(NEG_Y, POS_Z, POS_X);

    /** Also MonoGame, FNA and System.Numerics. They fix no unit, so metres are assumed. */
    public static final Engine XNA = of(
            "xna", Y_UP_RIGHT_HANDED, METRE, EulerConvention.of(INTRINSIC_YXZ, yaw(POS_Y), pitch(POS_X), roll(POS_Z)));

    /** The angles are a part's {@code Orientation}. For {@code CFrame.Angles}, take the order XYZ. */
    public static final Engine ROBLOX = of("roblox", Y_UP_RIGHT_HANDED, STUD, ofXyz(INTRINSIC_YXZ));

    /** The angles are a transform's {@code eulerAngles}. */
    public static final Engine UNITY =
            of("unity", Y_UP_LEFT_HANDED, METRE, ofXyz(EXTRINSIC_ZXY).with(EulerRange.POSITIVE));

    /** The angles are a rotator's. */
    public static final Engine UNREAL = of(
            "unreal",
            new Axes(POS_Y, POS_Z, POS_X),
            CENTIMETRE,
            EulerConvention.of(INTRINSIC_ZYX, pitch(NEG_Y), yaw(POS_Z), roll(NEG_X)));

    public static final Engine GODOT = of(
                    "godot", Y_UP_RIGHT_HANDED, METRE, ofXyz(INTRINSIC_YXZ).with(EulerRange.SINGLE_TURN_WHOLE))
            .withFront(POS_Z);

    /** An unturned camera or light looks down: see {@link Conversion#forCameras()}. */
    public static final Engine BLENDER = of(
                    "blender",
                    new Axes(POS_X, POS_Z, POS_Y),
                    METRE,
                    ofXyz(EXTRINSIC_XYZ).with(EulerRange.SIMPLEST))
            .withFront(NEG_Y)
            .withCamera(Y_UP_RIGHT_HANDED);

    public static final Engine THREEJS =
            of("threejs", Y_UP_RIGHT_HANDED, METRE, ofXyz(INTRINSIC_XYZ)).withFront(POS_Z);

    /** It has no Euler angles. Where they are asked for, they are those of three.js. */
    public static final Engine GLTF = of(
                    "gltf", Y_UP_RIGHT_HANDED, METRE, ofXyz(INTRINSIC_XYZ).with(Support.NONE))
            .withFront(POS_Z);

    /** Java Edition. An entity has a yaw and a pitch only: see {@link EulerConvention#lostRoll}. */
    public static final Engine MINECRAFT = of(
            "minecraft",
            new Axes(NEG_X, POS_Y, POS_Z),
            new LengthUnit("blocks", METRE.micrometres()),
            EulerConvention.of(INTRINSIC_YXZ, yaw(NEG_Y), pitch(POS_X), roll(POS_Z))
                    .with(Support.NO_ROLL));

    /** The angles are those of an object's {@code set_rotation}. */
    public static final Engine LUANTI = of(
            "luanti",
            Y_UP_LEFT_HANDED,
            new LengthUnit("nodes", METRE.micrometres()),
            EulerConvention.of(EXTRINSIC_ZXY, new Field("x", NEG_X), new Field("y", NEG_Y), new Field("z", NEG_Z)));

    /** Also Quake's view angles. The unit is that of Source's physics. */
    public static final Engine SOURCE = of(
            "source", X_FORWARD_Y_LEFT, INCH, EulerConvention.of(INTRINSIC_ZYX, pitch(POS_Y), yaw(POS_Z), roll(POS_X)));

    public static final Engine ROS = of(
            "ros", X_FORWARD_Y_LEFT, METRE, EulerConvention.of(EXTRINSIC_XYZ, roll(POS_X), pitch(POS_Y), yaw(POS_Z)));

    private static final List<Engine> ALL =
            List.of(XNA, ROBLOX, UNITY, UNREAL, GODOT, BLENDER, THREEJS, GLTF, MINECRAFT, LUANTI, SOURCE, ROS);

    public Engine {
        boolean rightHanded = axes.facing(front).isRightHanded();
        if (camera.isRightHanded() != rightHanded || compass.isRightHanded() != rightHanded) {
            throw new IllegalArgumentException("the axes, camera and compass of " + name + " differ in handedness");
        }
        if (compass.up() != axes.up()) {
            throw new IllegalArgumentException("the axes and compass of " + name + " differ in which way is up");
        }
    }

    /** Defines an engine whose models and cameras face forward, and whose east is +x unless x is its vertical. */
    public static Engine of(String name, Axes axes, LengthUnit unit, EulerConvention euler) {
        Direction east = axes.up().axis() == Axis.X ? axes.right() : POS_X;
        Direction north = axes.facing(east).right().opposite();
        return new Engine(name, axes, axes.forward(), axes, new Compass(east, axes.up(), north), unit, euler);
    }

    private static Field pitch(Direction axis) {
        return new Field("pitch", axis);
    }

    private static Field yaw(Direction axis) {
        return new Field("yaw", axis);
    }

    private static Field roll(Direction axis) {
        return new Field("roll", axis);
    }

    /** Returns the twelve that are built in. */
    public static List<Engine> all() {
        return ALL;
    }

    /** Returns a built-in engine by its name in any letter case, or with an Euler order, as in {@code blender:ZXY}. */
    public static Engine parse(String text) {
        int colon = text.indexOf(':');
        String wanted = (colon < 0 ? text : text.substring(0, colon)).strip().replace(".", "");
        List<String> names = new ArrayList<>();
        for (Engine engine : ALL) {
            if (engine.name.equalsIgnoreCase(wanted)) {
                return colon < 0 ? engine : engine.withEuler(engine.euler.withOrder(text.substring(colon + 1)));
            }
            names.add(engine.name);
        }
        throw new IllegalArgumentException(
                "expected one of the engines " + String.join(", ", names) + "; got '" + text + "'");
    }

    /** Returns a copy whose unturned models face another way. */
    public Engine withFront(Direction newFront) {
        return new Engine(name, axes, newFront, camera, compass, unit, euler);
    }

    /** Returns a copy whose cameras have other axes of their own. */
    public Engine withCamera(Axes newCamera) {
        return new Engine(name, axes, front, newCamera, compass, unit, euler);
    }

    /** Returns a copy that writes its angles in another way. */
    public Engine withEuler(EulerConvention newEuler) {
        return new Engine(name, axes, front, camera, compass, unit, newEuler);
    }

    /** Returns the conversion that keeps up, right and forward, and converts lengths. */
    public Conversion to(Engine target) {
        return Conversion.of(this, target);
    }

    @Override
    public String toString() {
        return name;
    }
}
