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
import dev.thisway.space.Aim;
import dev.thisway.space.Frame;
import dev.thisway.space.Mount;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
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

    /**
     * Optical axes, as in OpenCV, COLMAP and KITTI. They have no Euler angles; where those are asked for, they are the
     * ones of {@code RQDecomp3x3}.
     */
    public static final Engine OPENCV = of(
            "opencv",
            new Axes(POS_X, NEG_Y, POS_Z),
            METRE,
            EulerConvention.of(EXTRINSIC_XYZ, pitch(POS_X), yaw(POS_Y), roll(POS_Z))
                    .with(Support.NONE));

    /** The axes of a graphics camera, as in OpenGL and NeRF. Its angles are borrowed from three.js. */
    public static final Engine OPENGL = of("opengl", Y_UP_RIGHT_HANDED, METRE, GLTF.euler);

    private static final Axes AIRCRAFT = new Axes(POS_Y, NEG_Z, POS_X);

    /** North, east and down; for an aircraft, forward, right and down. */
    public static final Engine NED = new Engine(
            "ned",
            AIRCRAFT,
            POS_X,
            AIRCRAFT,
            new Compass(POS_Y, NEG_Z, POS_X),
            METRE,
            EulerConvention.of(INTRINSIC_ZYX, roll(POS_X), pitch(POS_Y), yaw(POS_Z)));

    private static final List<Engine> ALL = List.of(
            XNA, ROBLOX, UNITY, UNREAL, GODOT, BLENDER, THREEJS, GLTF, MINECRAFT, LUANTI, SOURCE, ROS, OPENCV, OPENGL,
            NED);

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

    /** Returns those that are built in. */
    public static List<Engine> all() {
        return ALL;
    }

    /**
     * Returns a built-in engine by its name or a usual other one, in any letter case, and with an Euler order if there
     * is one, as in {@code blender:ZXY}.
     */
    public static Engine parse(String text) {
        int colon = text.indexOf(':');
        Engine engine = EngineNames.find(colon < 0 ? text : text.substring(0, colon));
        return colon < 0 ? engine : engine.withEuler(engine.euler.withOrder(text.substring(colon + 1)));
    }

    /** Returns a copy whose unturned models face another way. */
    public Engine withFront(Direction newFront) {
        return new Engine(name, axes, newFront, camera, compass, unit, euler);
    }

    /** Returns a copy whose cameras have other axes of their own. */
    public Engine withCamera(Axes newCamera) {
        return new Engine(name, axes, front, newCamera, compass, unit, euler);
    }

    /** Returns a copy that measures lengths in another unit. */
    public Engine withUnit(LengthUnit newUnit) {
        return new Engine(name, axes, front, camera, compass, newUnit, euler);
    }

    /** Returns a copy that writes its angles in another way. */
    public Engine withEuler(EulerConvention newEuler) {
        return new Engine(name, axes, front, camera, compass, unit, newEuler);
    }

    /**
     * Returns the rotation that turns this engine's forward along a direction, with no roll. Straight up or down, it has
     * no yaw either. To turn a model's front, start from {@link #facing}.
     */
    public Rotation lookAlong(Vec3 direction) {
        Mount upright = mountOn(Frame.IDENTITY);
        return upright.localRotation(upright.aimAlong(direction));
    }

    /** As {@link #lookAlong}, for a camera or light, whose own axes may differ, as they do in Blender. */
    public Rotation lookAlongAsCamera(Vec3 direction) {
        return Rotation.from(camera.to(axes)).then(lookAlong(direction));
    }

    /** Returns the frame at {@code eye} that {@linkplain #lookAlong looks} at another point. */
    public Frame lookAt(Vec3 eye, Vec3 target) {
        return Frame.of(eye, lookAlong(target.minus(eye).normalized("target minus eye")));
    }

    /** Returns the turns about up and about right that look along a direction, each with this engine's own sign. */
    public Aim aimAlong(Vec3 direction) {
        Aim aim = mountOn(Frame.IDENTITY).aimAlong(direction);
        return new Aim(
                aim.yaw().times(signAbout(axes.up())).wrapped(), aim.pitch().times(signAbout(axes.right())));
    }

    private int signAbout(Direction direction) {
        return euler.fieldAbout(direction.axis()).axis().sign();
    }

    /** Returns a mount with this engine's forward and up. */
    public Mount mountOn(Frame base) {
        return new Mount(base, axes.forward(), axes.up().axis());
    }

    /** Returns a copy whose forward is another horizontal direction, such as {@link #front()}. */
    public Engine facing(Direction ahead) {
        return new Engine(name, axes.facing(ahead), front, camera, compass, unit, euler);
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
