package dev.thisway.text;

import dev.thisway.cube.Direction;
import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.Operand.Pose;
import dev.thisway.text.Operand.Scalar;
import dev.thisway.text.Operand.Vector;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The constants, functions and methods that an expression can have, beyond an engine's forms of text. Each is known by
 * its name and the {@linkplain Operand#letter letters} of its operands, and gives null if it is not known.
 */
record EngineCalls(Engine engine, List<Operand> operands) {
    private double n(int index) {
        return ((Scalar) operands.get(index)).value();
    }

    private Vec3 v(int index) {
        return ((Vector) operands.get(index)).value();
    }

    private Pose p(int index) {
        return (Pose) operands.get(index);
    }

    private Vec3 upAt(int index) {
        return index < operands.size() ? v(index) : Vec3.from(engine.axes().up());
    }

    private @Nullable Kind kindAt(int index) {
        return ((Vector) operands.get(index)).kind();
    }

    String letters() {
        StringBuilder letters = new StringBuilder();
        for (Operand operand : operands) {
            letters.append(operand.letter());
        }
        return letters.toString();
    }

    /** The key begins with the engine, since one name can mean different things. */
    @Nullable
    Operand function(String name) {
        String family = engine.name().startsWith("godot") ? "godot" : engine.name();
        return switch (family + " " + name + " " + letters()) {
            case "roblox CFrame.new ",
                    "roblox CFrame.identity ",
                    "godot Transform3D.IDENTITY ",
                    "godot Transform.IDENTITY ",
                    "godot Transform3D ",
                    "godot Transform " -> Pose.of(Frame.IDENTITY);
            case "xna Matrix.Identity " -> new Pose(Pose.of(Frame.IDENTITY).value(), true);
            case "unity Quaternion.identity ",
                    "xna Quaternion.Identity ",
                    "godot Quaternion.IDENTITY ",
                    "godot Quat.IDENTITY ",
                    "godot Basis.IDENTITY ",
                    "godot Basis " -> Pose.of(Rotation.IDENTITY);
            case "roblox Vector3.new " -> new Vector(Vec3.ZERO, null);
            case "roblox CFrame.new vv", "roblox CFrame.lookAt vv", "roblox CFrame.lookAt vvv" ->
                Pose.of(Frame.lookAt(v(0), v(1), upAt(2)));
            case "roblox CFrame.lookAlong vv", "roblox CFrame.lookAlong vvv" ->
                Pose.of(Frame.of(v(0), looking(v(1), upAt(2))));
            case "roblox CFrame.fromMatrix vvv" ->
                Pose.of(Frame.fromMatrix(v(0), Matrix3.ofColumns(v(1), v(2), v(1).cross(v(2)))));
            case "roblox CFrame.fromMatrix vvvv" ->
                Pose.of(Frame.fromMatrix(v(0), Matrix3.ofColumns(v(1), v(2), v(3))));
            case "unity Quaternion.LookRotation v",
                    "unity Quaternion.LookRotation vv",
                    "godot Basis.looking_at v",
                    "godot Basis.looking_at vv" -> Pose.of(looking(v(0), upAt(1)));
            case "unity Quaternion.FromToRotation vv", "roblox CFrame.fromRotationBetweenVectors vv" ->
                Pose.of(Rotation.between(v(0), v(1)));
            case "unity Quaternion.Inverse p", "xna Quaternion.Inverse p", "xna Matrix.Invert p" -> p(0).inverse();
            case "xna Matrix.CreateLookAt vvv" ->
                new Pose(Pose.of(Frame.lookAt(v(0), v(1), v(2)).inverse()).value(), true);
            case "xna Matrix.CreateWorld vvv" ->
                new Pose(Pose.of(Frame.of(v(0), looking(v(1), v(2)))).value(), true);
            case "xna Vector3.Transform vp" -> p(1).point(v(0));
            case "godot Basis p", "godot Quaternion p", "godot Quat p" ->
                p(0).value().position() == null ? p(0) : null;
            case "godot Transform3D pv", "godot Transform pv" ->
                new Pose(p(0).value().and(Placement.of(Kind.POSITION, v(1))), false);
            default ->
                operands.isEmpty() && name.startsWith("Vector3.")
                        ? vectorNamed(name.substring(8).toLowerCase(Locale.ROOT))
                        : null;
        };
    }

    private Rotation looking(Vec3 direction, Vec3 up) {
        return Rotation.lookAlong(
                direction, up, engine.axes().forward(), engine.axes().up());
    }

    private @Nullable Operand vectorNamed(String name) {
        Axes axes = engine.axes();
        Direction way = switch (name) {
            case "right" -> axes.right();
            case "left" -> axes.right().opposite();
            case "up" -> axes.up();
            case "down" -> axes.up().opposite();
            case "forward" -> axes.forward();
            case "back", "backward" -> axes.forward().opposite();
            case "xaxis", "unitx" -> Direction.POS_X;
            case "yaxis", "unity" -> Direction.POS_Y;
            case "zaxis", "unitz" -> Direction.POS_Z;
            default -> null;
        };
        if (way != null) {
            return new Vector(Vec3.from(way), Kind.DIRECTION);
        }
        return name.equals("zero")
                ? new Vector(Vec3.ZERO, null)
                : name.equals("one") ? new Vector(Vec3.ONE, null) : null;
    }

    /** The first operand is the one that the method or property belongs to. */
    @Nullable
    Operand method(String name) {
        return switch (name.toLowerCase(Locale.ROOT) + " " + letters()) {
            // Godot's plain inverse only transposes.
            case "inverse p" -> p(0).value().scale() == null ? p(0).inverse() : null;
            case "inverted p", "invert p", "affine_inverse p" -> p(0).inverse();
            case "components p",
                    "getcomponents p",
                    "to_4x4 p",
                    "to_matrix p",
                    "clone p",
                    "clone v",
                    "copy p",
                    "copy v" -> operands.get(0);
            case "p p", "position p", "origin p", "translation p" -> p(0).point(Vec3.ZERO);
            case "rotation p" -> Pose.of(p(0).value().toTransform().rotation());
            case "lookvector p" -> p(0).direction(Vec3.from(engine.axes().forward()), Kind.DIRECTION);
            case "rightvector p", "xvector p" -> p(0).direction(Vec3.X, Kind.DIRECTION);
            case "upvector p", "yvector p" -> p(0).direction(Vec3.Y, Kind.DIRECTION);
            case "zvector p" -> p(0).direction(Vec3.Z, Kind.DIRECTION);
            case "toworldspace pp", "multiply pp" -> p(1).then(p(0));
            case "toobjectspace pp" -> p(1).then(p(0).inverse());
            case "pointtoworldspace pv", "xform pv" -> p(0).point(v(1));
            case "pointtoobjectspace pv" -> p(0).inverse().point(v(1));
            case "vectortoworldspace pv" -> p(0).direction(v(1), Kind.DIRECTION);
            case "vectortoobjectspace pv" -> p(0).inverse().direction(v(1), Kind.DIRECTION);
            case "applyquaternion vp", "applyeuler vp", "applymatrix4 vp" -> p(1).point(v(0));
            case "looking_at pv", "looking_at pvv" ->
                Pose.of(Frame.lookAt(p(0).point(Vec3.ZERO).value(), v(1), upAt(2)));
            case "x v" -> new Scalar(v(0).x());
            case "y v" -> new Scalar(v(0).y());
            case "z v" -> new Scalar(v(0).z());
            case "magnitude v", "length v" -> new Scalar(v(0).length());
            case "unit v", "normalized v", "normalize v" -> new Vector(v(0).normalized(), Kind.DIRECTION);
            case "dot vv" -> new Scalar(v(0).dot(v(1)));
            case "cross vv" -> new Vector(v(0).cross(v(1)), null);
            default -> null;
        };
    }

    /** Blender multiplies matrices with an at sign, and their elements with a star. */
    @Nullable
    Operand operator(char sign) {
        boolean composes = sign == (engine.name().equals("blender") ? '@' : '*');
        boolean shifts = engine.name().equals("roblox");
        return switch (sign + letters()) {
            case "+nn" -> new Scalar(n(0) + n(1));
            case "-nn" -> new Scalar(n(0) - n(1));
            case "*nn" -> new Scalar(n(0) * n(1));
            case "+vv" -> new Vector(v(0).plus(v(1)), kindOfSum());
            case "-vv" -> new Vector(v(0).minus(v(1)), kindOfSum());
            case "*vv" -> new Vector(Matrix3.ofDiagonal(v(0)).times(v(1)), null);
            case "*vn" -> new Vector(v(0).times(n(1)), null);
            case "*nv" -> new Vector(v(1).times(n(0)), n(0) == -1 ? kindAt(1) : null);
            case "/vn" -> new Vector(v(0).dividedBy(n(1)), null);
            case "+pv", "-pv" ->
                shifts
                        ? p(0).then(new Pose(Placement.of(Kind.POSITION, sign == '+' ? v(1) : v(1).negated()), false))
                        : null;
            case "*pp", "@pp" -> !composes ? null : p(0).actsOnRows() ? p(0).then(p(1)) : p(1).then(p(0));
            case "*pv", "@pv" ->
                !composes
                        ? null
                        : p(0).value().position() == null && kindAt(1) == Kind.DIRECTION
                                ? p(0).direction(v(1), Kind.DIRECTION)
                                : p(0).point(v(1));
            default -> null;
        };
    }

    private @Nullable Kind kindOfSum() {
        return kindAt(0) == Kind.POSITION || kindAt(1) == Kind.POSITION ? Kind.POSITION : null;
    }
}
