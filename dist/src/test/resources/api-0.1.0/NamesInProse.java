import dev.thisway.build.*;
import dev.thisway.build.look.*;
import dev.thisway.build.minecraft.*;
import dev.thisway.build.roblox.*;
import dev.thisway.build.sevendays.*;
import dev.thisway.bulk.*;
import dev.thisway.code.CodeSystem;
import dev.thisway.cube.*;
import dev.thisway.engine.*;
import dev.thisway.files.Builds;
import dev.thisway.luanti.*;
import dev.thisway.roblox.*;
import dev.thisway.sevendays.*;
import dev.thisway.space.*;
import dev.thisway.text.*;
import dev.thisway.xna.*;
import java.io.*;
import java.nio.*;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Every name that the prose and tables of 0.1.0's user docs show, used as they describe it. */
class NamesInProse {
    Path path;
    Moves moves;
    Conversion conversion;
    Orientation orientation;
    Vec3 v;
    Angle angle;
    Rotation rotation;
    Frame frame;
    Matrix3 matrix;
    Quaternion quaternion;
    EulerOrder order;
    AngleUnit unit;
    Memory memory;

    void startingPoints(Param2Type a, BlockRotation b, EngineText c, CodeSystem d, Engine engine) {
        engine = Engine.XNA;
        orientation = orientation.then(orientation);
    }

    void gamesCodes(Facedir a, FacedirAxis b, FacedirRotation c, BlockWord d, SymmetryType e, MultiBlock f) {}

    void builds(GameDirectory game, Assumption assumption) throws IOException {
        Build build = Builds.open(path, game, assumption, new Only("Tree[2]"));
        build = Builds.open(path, BlockRules.read(path), BlockRules.parse("plain stone"));
        Builds.open(path).turn(moves).write(path);
        build.turn(moves).overwrite(path);
        build = build.turn(moves).result();
        BlockStates.turn("minecraft:stone", moves, BlockRules.parse("plain stone"));

        Comparison comparison = Comparison.of(build, moves);
        Appearance appearance = comparison.before();
        appearance = comparison.after();
        Picture.of(appearance, 1, 1000).batches();
    }

    void exceptions(LossException loss, BadInputException bad, UsageException usage) {
        IOException checked = loss;
        checked = bad;
        IllegalArgumentException unchecked = usage;
        Report report = loss.report();
    }

    void tables(InputStream in, Writer out) throws IOException {
        CsvConverter.of(conversion).convert(in, out);
    }

    void rotations() {
        List<Rotation> made = List.of(
                Rotation.ofXyzw(0, 0, 0, 1),
                Rotation.ofWxyz(1, 0, 0, 0),
                Rotation.from(quaternion),
                Rotation.from(orientation),
                Rotation.fromMatrix(matrix),
                Rotation.nearestTo(matrix),
                Rotation.about(Axis.X, Angle.ofDegrees(1)),
                Rotation.fromAxisAngle(v, Angle.ofRadians(1)),
                Rotation.fromRotationVector(v),
                Rotation.fromEuler(EulerOrder.INTRINSIC_YXZ, angle, angle, angle),
                Rotation.between(v, v),
                Rotation.lookAlong(v, v),
                Rotation.mean(List.of(rotation)),
                Rotation.bestFit(List.of(v), List.of(v)),
                Rotation.random(new Random()),
                rotation.then(rotation),
                rotation.slerp(rotation, 0.5));
        quaternion = rotation.toQuaternion();
        matrix = rotation.toMatrix();
        double element = matrix.m10();
        AxisAngle axisAngle = rotation.toAxisAngle();
        v = rotation.toRotationVector();
        v = rotation.apply(v);
        rotation.nearestOrientation();
        boolean isClose = rotation.isCloseTo(rotation, angle.shortestTo(angle));

        EulerAngles angles = rotation.toEuler(EulerOrder.EXTRINSIC_ZXY);
        angles = rotation.toEuler(order, angle);
        angles = rotation.toSimplestEuler(order);
        angle = EulerAngles.ofXyz(order, angle, angle, angle).about(Axis.X);
    }

    void framesAndAiming(Transform transform) {
        frame = frame.then(frame);
        Affine product = transform.then(transform);
        transform = product.decompose();
        new Mount(frame, Direction.POS_X, Axis.Z).aimAt(v);
    }

    /** The page promises all of Roblox's members, in Java's case. */
    void roblox(CFrame a, RotationOrder robloxOrder) {
        List<CFrame> made = List.of(
                CFrame.IDENTITY,
                CFrame.of(),
                CFrame.of(v),
                CFrame.of(v, v),
                CFrame.of(1, 2, 3),
                CFrame.of(1, 2, 3, 0, 0, 0, 1),
                CFrame.of(1, 2, 3, 1, 0, 0, 0, 1, 0, 0, 0, 1),
                CFrame.parse(a.toString()),
                CFrame.lookAt(v, v),
                CFrame.lookAt(v, v, v),
                CFrame.lookAlong(v, v),
                CFrame.lookAlong(v, v, v),
                CFrame.fromRotationBetweenVectors(v, v),
                CFrame.fromEulerAngles(1, 2, 3),
                CFrame.fromEulerAngles(1, 2, 3, robloxOrder),
                CFrame.fromEulerAnglesXYZ(1, 2, 3),
                CFrame.fromEulerAnglesYXZ(1, 2, 3),
                CFrame.angles(1, 2, 3),
                CFrame.fromOrientation(1, 2, 3),
                CFrame.fromAxisAngle(v, 1),
                CFrame.fromMatrix(v, v, v),
                CFrame.fromMatrix(v, v, v, v),
                a.times(a).plus(v).minus(v).inverse().lerp(a, 0.5).orthonormalize().rotation(),
                a.toWorldSpace(a).toObjectSpace(a));
        List<Vec3> vectors = List.of(
                a.position(), a.xVector(), a.yVector(), a.zVector(), a.rightVector(), a.upVector(), a.lookVector(),
                a.times(v), a.pointToWorldSpace(v), a.pointToObjectSpace(v), a.vectorToWorldSpace(v),
                a.vectorToObjectSpace(v), a.toEulerAngles(), a.toEulerAngles(robloxOrder), a.toEulerAnglesXYZ(),
                a.toEulerAnglesYXZ(), a.toOrientation());
        made = a.toWorldSpace(a, a);
        vectors = a.pointToWorldSpace(v, v);
        double[] numbers = a.getComponents();
        numbers = a.components();
        double number = a.x() + a.y() + a.z() + a.angleBetween(a);
        boolean isClose = a.fuzzyEq(a) && a.fuzzyEq(a, 1e-5);
        AxisAngle axisAngle = a.toAxisAngle();
        frame = a.toFrame();
    }

    void xna(XnaMatrix a) {
        a.times(a).decompose();
        v = EulerVectors.fromMatrix(EulerVectors.toMatrix(EulerVectors.angleTo(v, v)));
    }

    void memory(float[] floats, double[] doubles, FloatBuffer floatBuffer, DoubleBuffer doubleBuffer) {
        List<Memory> all = List.of(Memory.of(floats), Memory.of(doubles), Memory.of(floatBuffer), Memory.of(doubleBuffer));
        memory = memory.slice(0, 12).field(0, 4);
        Backend backend = Backend.current();
    }

    void batches(double[] fractions) {
        Points p = Points.wrap(memory).copyTo(Points.allocate(1)).copyTo(Points.of(List.of(v)));
        Rotations r = Rotations.wrapXyzw(memory).copyTo(Rotations.wrapWxyz(memory));
        r = Rotations.of(List.of(rotation)).copyTo(Rotations.allocate(1));
        Matrices m = Matrices.wrap(memory, MatrixLayout.COLUMNS_3X3).copyTo(Matrices.allocate(1));
        Frames f = Frames.wrap(memory, MatrixLayout.COLUMNS_3X4).copyTo(Frames.wrap(memory, MatrixLayout.COLUMNS_4X4));
        f = Frames.of(List.of(frame)).copyTo(Frames.allocate(1));
        EulerTriples e = EulerTriples.wrap(memory, order, unit).copyTo(EulerTriples.wrapXyz(memory, order, unit));
        e = EulerTriples.allocate(1, order, unit);

        p = p.toWorld(frame, p).toWorld(f, p).toLocal(frame, p).toLocal(f, p).turn(rotation, p).turn(r, p);
        p = p.convertPositions(conversion, p).convertDirections(conversion, p);
        r = r.then(r, r).then(rotation, r).after(rotation, r).inverse(r).slerp(r, 0.5, r).slerp(r, fractions, r);
        r = r.convert(conversion, r).normalize(r).toEuler(e).toRotations(r);
        r = r.toMatrices(m).convert(conversion, m).repair(m).toRotations(r);
        f = f.then(f, f).then(frame, f).after(frame, f).inverse(f).convert(conversion, f);
        m = f.matrices();
        p = f.positions();

        p.set(p.size(), v = p.get(0));
        r.set(r.size(), rotation = r.get(0));
        m.set(m.size(), matrix = m.get(0));
        f.set(f.size(), frame = f.get(0));
        EulerAngles angles = e.get(0);
        e.set(e.size(), angles);
        p.useAllCores();
        r.useAllCores();
        m.useAllCores();
        f.useAllCores();
        e.useAllCores();
    }
}
